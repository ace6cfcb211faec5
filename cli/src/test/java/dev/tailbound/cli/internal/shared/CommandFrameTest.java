package dev.tailbound.cli.internal.shared;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.cli.Invocation;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandFrameTest {
  @Test
  void helpAndVersionSucceed() {
    assertTrue(Invocation.of("--version").succeeded().startsWith("tailbound "));
    assertTrue(Invocation.of("--help").succeeded().contains("trace"));
    assertTrue(Invocation.of("fit --help").succeeded().contains("nsgd, nigt"));
  }

  @Test
  void helpListsEachOptionUnderItsHeading() {
    String help = Invocation.of("validate --help").succeeded();
    int at = 0;
    for (String part :
        "Options:,--trials=,Problem:,--noise=,Data file:,--target=,Schedule:,--warm-up=,Output and general:,--help,--json"
            .split(",", -1)) {
      at = help.indexOf(part, at);
      assertTrue(at >= 0, part + " is out of place in\n" + help);
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void bashCompletesCommandsAndOptions(@TempDir Path folder) throws Exception {
    Path script =
        Files.writeString(folder.resolve("script"), Invocation.of("completion").succeeded());
    String session =
        """
        source "$0"
        ask() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); COMP_LINE="$*"; _complete_tailbound; echo "${COMPREPLY[*]}"; }
        ask ./tailbound vali
        ask ./tailbound plan --eps
        """;
    Process bash = new ProcessBuilder("bash", "-c", session, script.toString()).start();
    assertEquals(List.of("validate", "--epsilon"), bash.inputReader().lines().toList());
  }

  @Test
  void badUsageIsOneLine() {
    Invocation.of().assertRefused("--help");
    Invocation.of("trase").assertRefused("did you mean", "trace");
    Invocation.of("fit f --steps 1.5").assertRefused("--steps", "whole number");
    Invocation.of("fit f --steps 1e999999999").assertRefused("--steps", "whole number");
    Invocation.of("fit f --batch 1e10").assertRefused("--batch", "limit");
    Invocation.of("fit f --eta NaN").assertRefused("--eta", "not a number");
    Invocation.of("fit f --kernel gpu").assertRefused("auto, simd or scalar");
    Invocation.ofExactly("fit", "no\nfile").assertRefused("no such file");
  }

  @Test
  void aBugIsNeitherAVerdictNorAStackTrace() {
    StringWriter err = new StringWriter();
    assertEquals(Exit.FAULT, Exit.report(new IllegalStateException("x"), new PrintWriter(err)));
    assertEquals(1, err.toString().lines().count());
  }

  @Test
  void countsMayHaveExponentsAndKeepEveryDigit() {
    assertEquals(2_500_000, Converters.toLong("2.5e6"));
    assertEquals(Long.MAX_VALUE, Converters.toLong("9223372036854775807"));
  }

  @ParameterizedTest
  @CsvSource({"0,0", "0.25,0.25", "234510.2,234510", "1.5e-7,1.5e-7", "-999999.9,-1e6", "100,100"})
  void numbersAreShort(double value, String text) {
    assertEquals(text, Numbers.format(value));
  }

  @Test
  void jsonWritesNullForWhatItCannotHold() {
    StringWriter out = new StringWriter();
    Json.printLine(new PrintWriter(out), Json.array(Double.NaN, 1 / 0.0, 0.1 + 0.2, -0.0));
    assertEquals("[null,null,0.30000000000000004,-0.0]", out.toString().strip());
  }

  @Test
  void tablesAlignAndHoldNoEscapeCodes() {
    StringWriter out = new StringWriter();
    TextTable.withHeader("a", "long").alignRight(1).row("x\033y", "1").print(new PrintWriter(out));
    assertEquals(List.of("a    long", "x y     1"), out.toString().lines().toList());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void progressShowsOnATerminalOnly(boolean terminal) {
    StringWriter err = new StringWriter();
    try (Progress progress = new Progress(new PrintWriter(err), terminal)) {
      progress.update("fitting", 1, 4);
    }
    assertEquals(terminal ? "\r\033[Kfitting 25%\r\033[K" : "", err.toString());
  }
}
