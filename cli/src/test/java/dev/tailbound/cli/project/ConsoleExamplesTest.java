package dev.tailbound.cli.project;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tailbound.cli.Invocation;
import dev.tailbound.testing.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs each command in a console block of the docs, and looks for the lines shown under it. */
class ConsoleExamplesTest {
  private static final String PROMPT = "$ ./tailbound ";
  private static final String FAILS = "# exits 1";

  @TestFactory
  List<DynamicTest> commandsPrintWhatIsShown(@TempDir Path folder) {
    List<DynamicTest> tests = new ArrayList<>();
    for (Project.Block block : Project.blocks("console")) {
      for (String example : block.text().split("(?m)^(?=\\$ )", -1)) {
        List<String> lines = example.replace("\\\n", "").lines().toList();
        tests.add(dynamicTest(block.place() + " " + lines.get(0), () -> run(lines, folder)));
      }
    }
    assertFalse(tests.isEmpty());
    return tests;
  }

  private static void run(List<String> lines, Path folder) {
    String command = lines.get(0);
    assertTrue(command.startsWith(PROMPT), "a console block runs tailbound alone: " + command);
    Invocation result =
        Invocation.ofExactly(
            Arrays.stream(command.substring(PROMPT.length()).replace(FAILS, "").strip().split(" +"))
                .map(word -> place(word.replace("'", ""), folder))
                .toArray(String[]::new));
    assertEquals(command.endsWith(FAILS) ? 1 : 0, result.code(), command + "\n" + result.err());
    String output =
        squeezed(result.out().replace(Project.ROOT + "/", "").replace(folder + "/", ""));
    for (String line : lines.subList(1, lines.size())) {
      assertTrue(
          line.strip().equals("...") || output.contains(squeezed(line)),
          "no '" + line + "' in\n" + result.out());
    }
  }

  /** Examples read from the checkout, and must not write to it. */
  private static String place(String word, Path folder) {
    if (word.startsWith("docs/")) {
      return Project.ROOT.resolve(word).toString();
    }
    return word.endsWith(".html") || word.endsWith(".json")
        ? folder.resolve(word).toString()
        : word;
  }

  private static String squeezed(String text) {
    return text.strip().replaceAll(" +", " ");
  }
}
