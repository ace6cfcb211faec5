package dev.tailbound.cli.release;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tailbound.testing.release.LibraryClasses;
import dev.tailbound.testing.release.PublicApi;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Compiles each fixture before and after its change, and asks the guard about the difference. */
class ApiChangesTest {
  private static final Path CHANGES = Path.of("src/test/resources/api-changes.txt");

  private record Change(String name, String before, String after, String finding) {}

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> breaksAreCaughtAndCompatibleChangesPass() throws Exception {
    List<Change> changes = changes();
    List<PublicApi> before = compile("before", changes, Change::before);
    List<PublicApi> after = compile("after", changes, Change::after);
    List<DynamicTest> tests = new ArrayList<>();
    for (int i = 0; i < changes.size(); i++) {
      Change change = changes.get(i);
      List<String> released = before.get(i).lines();
      assertFalse(released.isEmpty(), change.name());
      assertEquals(List.of(), before.get(i).breaks(released), change.name());
      List<String> breaks = after.get(i).breaks(released);
      tests.add(dynamicTest(change.name(), () -> assertFinding(change, breaks)));
    }
    return tests.stream();
  }

  private static void assertFinding(Change change, List<String> breaks) {
    if (change.finding().equals("compatible")) {
      assertEquals(List.of(), breaks, change.name());
    } else {
      assertTrue(
          breaks.stream().anyMatch(line -> line.endsWith(change.finding())),
          change.name() + ": " + breaks);
    }
  }

  private static List<Change> changes() throws IOException {
    return Stream.of(Files.readString(CHANGES).split("\\R\\R"))
        .filter(paragraph -> !paragraph.startsWith("#"))
        .map(paragraph -> paragraph.lines().map(String::strip).toList())
        .map(lines -> new Change(lines.get(0), lines.get(1), lines.get(2), lines.get(3)))
        .toList();
  }

  /** One run of the compiler for all fixtures, each in a package of its own. */
  private List<PublicApi> compile(String side, List<Change> changes, Function<Change, String> code)
      throws Exception {
    Path classes = Files.createDirectory(folder.resolve(side));
    List<String> args = new ArrayList<>(List.of("-proc:none", "-cp", "", "-d", classes.toString()));
    for (int i = 0; i < changes.size(); i++) {
      Path source = Files.createDirectory(folder.resolve(side + i)).resolve("Api.java");
      Files.writeString(
          source,
          "package %s; import java.io.*; import java.util.*; public class Api { %s }"
              .formatted(packageName(i), code.apply(changes.get(i))));
      args.add(source.toString());
    }
    assertEquals(
        0, ToolProvider.getSystemJavaCompiler().run(null, null, null, args.toArray(String[]::new)));
    List<PublicApi> apis = new ArrayList<>();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      for (int i = 0; i < changes.size(); i++) {
        List<Class<?>> types = LibraryClasses.under(packageName(i), List.of(classes), loader);
        Set<Class<?>> closed =
            types.stream()
                .filter(type -> type.getSimpleName().equals("Closed"))
                .collect(Collectors.toSet());
        apis.add(new PublicApi(types, closed));
      }
    }
    return apis;
  }

  private static String packageName(int index) {
    return "dev.tailbound.fixture" + index;
  }
}
