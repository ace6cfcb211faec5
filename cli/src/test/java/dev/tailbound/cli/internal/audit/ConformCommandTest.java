package dev.tailbound.cli.internal.audit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConformCommandTest {
  @TempDir Path folder;

  private static Invocation conform(String options, String fault) {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    List<String> words = new ArrayList<>(List.of(("conform " + options).split(" ")));
    words.addAll(
        List.of(
            "--",
            java.toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            ServedOptimizer.class.getName(),
            fault));
    return Invocation.ofExactly(words.toArray(String[]::new));
  }

  @Test
  void aRightProgramConforms() {
    JsonNode result = conform("--json", "none").json();
    assertEquals("conforms", result.get("verdict").asText(), result.toString());
    assertEquals(200, result.get("cases").asInt());
    assertTrue(result.at("/detectable/tau").asDouble(1) < 1e-10, result.toString());
  }

  @ParameterizedTest
  @CsvSource({
    "clamp, ordinary, per-coordinate clipping",
    "zero, zero, division by a zero norm",
    "gap, at-tau, exactly τ",
    "epsilon, ordinary, ‖m‖ + 1e-12",
    "squares, tiny, a sum of squares underflows"
  })
  void aFaultIsFoundShrunkAndNamed(String fault, String family, String cause) throws IOException {
    Path xml = folder.resolve("conform.xml");
    Invocation run = conform("--json --cases 80 --junit " + xml, fault);
    JsonNode result = run.json();
    assertEquals(1, run.code(), run.out());
    assertTrue(result.get("diagnosis").asText().contains(cause), run.out());
    assertTrue(
        result.get("families").findParents("diagnosis").stream()
            .anyMatch(failed -> failed.get("family").asText().equals(family)),
        run.out());
    JsonNode example = result.get("counterexample");
    assertTrue(example.get("start").size() * example.get("gradients").size() <= 4, run.out());
    assertTrue(Files.readString(xml).matches("(?s).*name=\"" + family + "\"[^>]*>\\s*<failure.*"));
  }

  @Test
  void aDeclaredConventionIsNoFault() {
    assertTrue(conform("--norm-epsilon 1e-12", "epsilon").succeeded().startsWith("Conforms"));
    assertTrue(
        conform("--scale-limit 1e100", "squares")
            .succeeded()
            .contains("not checked: huge gradients"));
  }

  @ParameterizedTest
  @CsvSource({
    "dies, 60, exited with code 7 before it replied; its last words: Traceback ValueError: no such tensor",
    "hangs, 1, no reply within 1 s",
    "chats, 60, printed 'loss 0.3'",
    "floods, 60, floods its output",
    "short, 60, entries",
    "farewell, 60, more than one line"
  })
  void aProgramThatMisbehavesIsEnded(String fault, int timeout, String message) throws Exception {
    conform("--cases 1 --timeout " + timeout, fault).assertRefused(message);
    for (ProcessHandle child : ProcessHandle.current().children().toList()) {
      assertFalse(child.onExit().get(30, TimeUnit.SECONDS).isAlive());
    }
  }

  @Test
  void noShellReadsTheCommand() {
    Invocation.ofExactly("conform", "--", "echo {} | cat").assertRefused("cannot start");
    conform("--cosine", "none").assertRefused("one rate");
  }
}
