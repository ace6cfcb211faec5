package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the Subtyping Checker on a user's code, as docs/optimisers.md tells them to. */
class QualifiersTest {
  private static final String PROGRAM =
      """
      import dev.tailbound.core.*;
      import dev.tailbound.qual.*;

      class User {
        <V> void right(Norm<V> norm, Optimizer<V> run, @Primal V w, @Dual V g) {
          @Primal V direction = norm.space().zeros(2);
          norm.direction(g, direction);
          norm.space().addPrimal(w, -0.1, direction);
          norm.space().pair(norm.space().copy(g), run.query());
          run.step(g);
        }

        <V> void wrong(Norm<V> norm, Optimizer<V> run, @Primal V w, @Dual V g) {
          norm.space().addPrimal(w, -0.1, g); // refused
          norm.dual(w); // refused
          norm.primal(norm.space().copy(g)); // refused
          run.step(run.query()); // refused
        }

        void arrays(Optimizer<float[]> run, float @Primal [] w, float @Dual [] g) {
          run.step(g);
          run.step(w); // refused
        }
      }
      """;

  @Test
  void exactlyTheMixUpsFailToCompile(@TempDir Path folder)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "javac").toString());
    command.add("-J-XX:TieredStopAtLevel=1");
    for (String part : "api code comp file main model parser processing tree util".split(" ", -1)) {
      command.add("-J--add-opens=jdk.compiler/com.sun.tools.javac." + part + "=ALL-UNNAMED");
    }
    command.addAll(
        List.of(
            "-XDrawDiagnostics",
            "-cp",
            System.getProperty("java.class.path"),
            "-processor",
            "org.checkerframework.common.subtyping.SubtypingChecker",
            "-Aquals=AnySide,Primal,Dual,Fresh,PolySide"
                .replaceAll("(?<=[=,])", "dev.tailbound.qual."),
            Files.writeString(folder.resolve("User.java"), PROGRAM).toString()));
    Process javac = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(javac.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

    List<String> lines = PROGRAM.lines().toList();
    assertEquals(
        IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).endsWith("// refused"))
            .mapToObj(i -> String.valueOf(i + 1))
            .toList(),
        Pattern.compile("User.java:(\\d+):")
            .matcher(output)
            .results()
            .map(m -> m.group(1))
            .toList(),
        output);
    assertEquals(1, javac.waitFor());
  }
}
