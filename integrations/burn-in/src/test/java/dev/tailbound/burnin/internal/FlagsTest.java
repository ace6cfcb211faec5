package dev.tailbound.burnin.internal;

import dev.tailbound.testing.release.CommandFlags;
import dev.tailbound.testing.release.Releases;
import org.junit.jupiter.api.Test;

class FlagsTest {
  @Test
  void everyReleasedFlagIsKept() throws Exception {
    Releases.ofThisModule().assertNoLineLost("flags.txt", CommandFlags.of("burn-in", Main::run));
  }
}
