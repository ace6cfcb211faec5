package dev.tailbound.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;

/** Runs each Java block of the docs as a method's body, and looks for its "// prints:" lines. */
public final class JavaExamples {
  private static final Pattern PROMISE = Pattern.compile("// prints: (.*)");
  private static final List<String> PACKAGES =
      List.of("java.util", "java.nio.file", "dev.tailbound.core", "dev.tailbound.core.online");

  private JavaExamples() {}

  /** Takes the blocks whose fence reads so, and imports the given packages as well as core's. */
  public static List<DynamicTest> tests(String fence, Path folder, String... packages)
      throws IOException {
    List<Project.Block> blocks = Project.blocks(fence);
    assertFalse(blocks.isEmpty());
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none", "-encoding", "UTF-8", "-cp", System.getProperty("java.class.path")));
    List<DynamicTest> tests = new ArrayList<>();
    for (Project.Block block : blocks) {
      String name = block.place().replaceAll("\\W", "_");
      arguments.add(
          Files.writeString(folder.resolve(name + ".java"), source(name, block.text(), packages))
              .toString());
      tests.add(dynamicTest(block.place(), () -> run(folder, name, block.text())));
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int code =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));
    assertEquals(0, code, errors.toString(UTF_8));
    return tests;
  }

  private static String source(String name, String example, String... packages) {
    return Stream.concat(PACKAGES.stream(), Stream.of(packages))
            .map(each -> "import " + each + ".*;")
            .collect(joining())
        + example.lines().filter(line -> line.startsWith("import ")).collect(joining())
        + "public class "
        + name
        + " { public static void run() throws Throwable {\n"
        + example.replaceAll("(?m)^import .*", "")
        + "}}";
  }

  private static void run(Path folder, String name, String example) throws Exception {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream standard = System.out;
    System.setOut(new PrintStream(printed, true, UTF_8));
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      loader.loadClass(name).getMethod("run").invoke(null);
    } finally {
      System.setOut(standard);
    }
    String output = printed.toString(UTF_8);
    PROMISE
        .matcher(example)
        .results()
        .forEach(
            promise ->
                assertTrue(
                    output.contains(promise.group(1).strip()),
                    "no " + promise.group(1) + " in\n" + output));
  }
}
