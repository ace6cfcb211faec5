package dev.tailbound.spark.internal;

import static org.junit.jupiter.api.Assertions.fail;

import dev.tailbound.testing.release.CommandFlags;
import dev.tailbound.testing.release.Releases;
import org.junit.jupiter.api.Test;

class FlagsTest {
  @Test
  void everyReleasedCommandAndFlagIsKept() throws Exception {
    CommandFlags.Program program =
        (args, out, err) -> Main.run(args, out, err, () -> fail("Spark was started"));
    Releases.ofThisModule().assertNoLineLost("flags.txt", CommandFlags.of("spark", program));
  }
}
