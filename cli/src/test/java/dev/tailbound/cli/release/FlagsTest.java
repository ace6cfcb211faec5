package dev.tailbound.cli.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.cli.Main;
import dev.tailbound.testing.release.CommandFlags;
import dev.tailbound.testing.release.Releases;
import java.util.List;
import org.junit.jupiter.api.Test;

class FlagsTest {
  @Test
  void everyReleasedCommandAndFlagIsKept() throws Exception {
    Releases.ofThisModule().assertNoLineLost("flags.txt", CommandFlags.of("tailbound", Main::run));
  }

  @Test
  void aritiesAreReadFromTheHelpAndDescriptionsAreNot() {
    String help =
        """
        Usage: tool [OPTIONS] [ID...]
              [ID...]      Names.
          -q, --quiet      Unlike
                             --loud, it says nothing.
              --steps=T    Steps.
              --sweep[=T[,T...]]
                           Horizons.
        """;
    assertEquals(
        List.of(
            "tool -q takes no value",
            "tool --quiet takes no value",
            "tool --steps takes a value",
            "tool --sweep takes an optional value",
            "tool --sweep takes a list",
            "tool argument 1 is accepted",
            "tool argument 1 is optional",
            "tool argument 1 may be repeated"),
        CommandFlags.inHelp("tool", help));
  }
}
