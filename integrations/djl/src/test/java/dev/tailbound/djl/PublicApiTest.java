package dev.tailbound.djl;

import dev.tailbound.testing.release.LibraryClasses;
import dev.tailbound.testing.release.PublicApi;
import dev.tailbound.testing.release.Releases;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PublicApiTest {
  @Test
  void everyReleasedSignatureIsKept() throws Exception {
    new PublicApi(LibraryClasses.under("dev.tailbound.djl"), Set.of())
        .assertKeeps(Releases.ofThisModule());
  }
}
