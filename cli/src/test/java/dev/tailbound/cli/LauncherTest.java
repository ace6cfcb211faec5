package dev.tailbound.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the real script in a small checkout, with stand-ins for Maven and Java. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class LauncherTest {
  @TempDir Path folder;
  private Path checkout;
  private Path source;

  @BeforeEach
  void makeCheckout() throws IOException {
    checkout = folder.resolve("my checkout");
    for (String module :
        List.of(
            "",
            "bom/",
            "core/",
            "concentration/",
            "harness/",
            "proofs-as-tests/",
            "models/",
            "cli/")) {
      write(checkout.resolve(module + "pom.xml"), "");
    }
    source = write(checkout.resolve("core/src/main/java/A.java"), "a");
    write(
        checkout.resolve("tailbound"),
        Files.readString(Path.of(System.getProperty("tailbound.root"), "tailbound")));
    Files.createSymbolicLink(folder.resolve("link"), Path.of("my checkout/tailbound"));
    write(
        folder.resolve("bin/mvn"),
        """
        #!/bin/sh
        echo noise
        echo "$*" >> builds
        [ ! -e broken ] && touch cli/target/quick/tailbound.jar
        """);
    write(
        folder.resolve("jdk/bin/java"),
        """
        #!/bin/sh
        echo 'WARNING: Using incubator modules: jdk.incubator.vector' >&2
        printf '%s\\n' "$@"
        cat
        echo 'a message' >&2
        exit 7
        """);
  }

  @Test
  void passesEverythingThroughExceptTheIncubatorNotice() throws Exception {
    Invocation run = launch();
    assertEquals(7, run.code());
    assertEquals("a message\n", run.err());
    List<String> lines = run.out().lines().toList();
    assertEquals("--add-modules=jdk.incubator.vector", lines.get(0));
    assertTrue(lines.containsAll(List.of("-Xmx1g", "-Da=*", "two words", "input")), run.out());
    assertFalse(lines.contains("noise"));
  }

  @Test
  void buildsOnFirstUseAndWhenASourceChangesOrGoes() throws Exception {
    launch();
    write(checkout.resolve("core/src/test/java/ATest.java"), "a test");
    launch();
    assertEquals(1, builds());
    write(source, "b");
    launch();
    assertEquals(2, builds());
    Files.delete(source);
    launch();
    assertEquals(3, builds());
  }

  @Test
  void aFailedBuildIsOneLineAndNeverRunsTheOldJar() throws Exception {
    launch();
    write(source, "b");
    write(checkout.resolve("broken"), "");
    launch().assertRefused("the build failed", "build.log");
    launch().assertRefused("the build failed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"LANG=C", "LANG=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8"})
  @EnabledOnOs(OS.LINUX)
  void aNameWithAnAccentIsReadInAnyLocale(String locale) throws Exception {
    useRealJava("");
    String script =
        """
        unset LC_ALL LC_CTYPE
        name=$(printf '\\303\\251.csv')
        echo 3,4 > "$name"
        %s ./link trace --start 0,0 --eta 1 --beta 0 --tau 5 --gradients "$name"
        code=$?
        rm "$name"
        exit $code
        """;
    Invocation run = finish(builder("sh", "-c", script.formatted(locale)));
    assertEquals(0, run.code(), run.err());
  }

  /** The launcher's parent is {@code sleep}, which never waits for it. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void javaEndsWithTheLauncher(boolean whileStarting) throws Exception {
    useRealJava("echo $$; until [ -e go ]; do sleep 0.1; done");
    String script = "./link validate --steps 1e8 --threads 1 --campaign c.json & exec sleep 120";
    Process parent = builder("sh", "-c", script).start();
    ProcessHandle java =
        ProcessHandle.of(Long.parseLong(parent.inputReader().readLine())).orElseThrow();
    try {
      Path go = folder.resolve("go");
      if (!whileStarting) {
        Files.createFile(go);
        while (java.isAlive() && !Files.exists(folder.resolve("c.json"))) {
          Thread.sleep(20);
        }
        assertThrows(TimeoutException.class, () -> java.onExit().get(1, TimeUnit.SECONDS));
      }
      parent.children().forEach(ProcessHandle::destroyForcibly);
      write(go, "");
      java.onExit().get(30, TimeUnit.SECONDS);
    } finally {
      java.destroyForcibly();
      parent.destroyForcibly();
    }
  }

  /** Has the stand-in run this JVM's classes, with the launcher's flags but not its jar. */
  private void useRealJava(String first) throws IOException {
    write(
        folder.resolve("jdk/bin/java"),
        """
        #!/bin/sh
        %s
        launcher=$3
        while [ "$1" != -jar ]; do shift; done
        shift 2
        exec '%s/bin/java' "$launcher" -cp '%s' dev.tailbound.cli.Main "$@"
        """
            .formatted(
                first, System.getProperty("java.home"), System.getProperty("java.class.path")));
  }

  private int builds() throws IOException {
    return Files.readAllLines(checkout.resolve("builds")).size();
  }

  private Invocation launch() throws IOException, InterruptedException {
    return finish(builder("./link", "two words"));
  }

  private ProcessBuilder builder(String... command) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    builder.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
    builder.environment().put("JAVA_OPTS", "-Xmx1g -Da=*");
    return builder;
  }

  private Invocation finish(ProcessBuilder builder) throws IOException, InterruptedException {
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    builder.redirectInput(write(folder.resolve("in"), "input\n").toFile());
    int code = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start().waitFor();
    return new Invocation(code, Files.readString(out), Files.readString(err));
  }

  private static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    assertTrue(Files.writeString(file, text).toFile().setExecutable(true));
    return file;
  }
}
