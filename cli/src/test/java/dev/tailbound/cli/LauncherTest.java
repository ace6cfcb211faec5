package dev.tailbound.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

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
        List.of("", "core/", "concentration/", "harness/", "proofs-as-tests/", "models/", "cli/")) {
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

  private int builds() throws IOException {
    return Files.readAllLines(checkout.resolve("builds")).size();
  }

  private Invocation launch() throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder("./link", "two words").directory(folder.toFile());
    builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    builder.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
    builder.environment().put("JAVA_OPTS", "-Xmx1g -Da=*");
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
