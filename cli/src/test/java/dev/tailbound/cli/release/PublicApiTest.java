package dev.tailbound.cli.release;

import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Run;
import dev.tailbound.core.SparseRun;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.testing.release.LibraryClasses;
import dev.tailbound.testing.release.PublicApi;
import dev.tailbound.testing.release.Releases;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PublicApiTest {
  /** As their Javadoc says. Adding one here frees it only from releases yet to be recorded. */
  private static final Set<Class<?>> NOT_FOR_OTHERS_TO_IMPLEMENT =
      Set.of(
          Run.class,
          SparseRun.class,
          MomentumRun.class,
          Statistic.Norms.class,
          StateVisitor.class,
          ConversionRun.class,
          LearnerLaws.Prefix.class);

  @Test
  void everyReleasedSignatureIsKept() throws Exception {
    new PublicApi(LibraryClasses.under("dev.tailbound"), NOT_FOR_OTHERS_TO_IMPLEMENT)
        .assertKeeps(Releases.ofThisModule());
  }
}
