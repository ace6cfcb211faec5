package dev.tailbound.core.internal.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Adam;
import dev.tailbound.core.Run;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Space;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no modes, and links need a privilege.")
class AtomicFileTest {
  private static final Adam<double[]> ADAM = Adam.of(Space.doubles(), Schedule.constant(1));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-rw-rw-", "r--r-----", "rwxr-x---"})
  void theModeIsKeptAndTheDraftIsPrivate(String mode) throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
    AtomicFile.write(file, out -> assertEquals("rw-------", mode(entries().get(0))));
    assertEquals(mode, mode(file));
    assertEquals("", Files.readString(file));
  }

  @Test
  void aNewFileHasTheUsualMode() throws IOException {
    write(folder.resolve("new"), "text");
    assertEquals(mode(Files.createFile(folder.resolve("plain"))), mode(folder.resolve("new")));
  }

  @Test
  void linksStayAndTheirTargetIsCreatedOrReplaced() throws IOException {
    Path inner = Files.createDirectory(folder.resolve("inner"));
    Files.createSymbolicLink(inner.resolve("middle"), Path.of("../target"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("inner/middle"));
    for (String text : List.of("first", "second")) {
      write(link, text);
      assertEquals(text, Files.readString(folder.resolve("target")));
      assertTrue(Files.isSymbolicLink(link) && Files.isSymbolicLink(inner.resolve("middle")));
    }
  }

  @Test
  void aLoopOfLinksIsRefused() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("link"));
    String message = assertThrows(IOException.class, () -> write(link, "")).getMessage();
    assertTrue(message.contains("loop"), message);
  }

  @Test
  void aPipeIsWrittenToAndNotReplaced() throws Exception {
    Path pipe = folder.resolve("pipe");
    assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());
    FutureTask<String> reader = new FutureTask<>(() -> Files.readString(pipe));
    Thread thread = new Thread(reader);
    thread.setDaemon(true);
    thread.start();
    write(pipe, "text");
    assertEquals("text", reader.get(1, TimeUnit.MINUTES));
    assertFalse(Files.isRegularFile(pipe));
  }

  @Test
  void anInterruptedThreadSavesAndStaysInterrupted() throws IOException {
    Path file = folder.resolve("run");
    Thread.currentThread().interrupt();
    try {
      ADAM.start(new double[] {3}).save(file);
      assertEquals(3, ADAM.resume(file).iterate()[0]);
    } finally {
      assertTrue(Thread.interrupted());
    }
  }

  @Test
  void anInterruptInMidWriteDoesNotStopIt() throws IOException {
    try {
      AtomicFile.write(
          folder.resolve("file"),
          out -> {
            Thread.currentThread().interrupt();
            out.write(new byte[1 << 20]);
          });
    } finally {
      assertTrue(Thread.interrupted());
    }
    assertEquals(1 << 20, Files.size(folder.resolve("file")));
  }

  @Test
  void aSecondSaveInAZipFileReplacesTheFirst() throws IOException {
    Path archive = folder.resolve("runs.zip");
    Run<double[]> run = ADAM.start(new double[1]);
    for (int session = 1; session <= 2; session++) {
      try (FileSystem zip = FileSystems.newFileSystem(archive, Map.of("create", "true"))) {
        run.save(zip.getPath("run"));
        run.step(new double[] {1});
        run.save(zip.getPath("run"));
        assertEquals(session, ADAM.resume(zip.getPath("run")).steps());
      }
    }
  }

  private static void write(Path file, String text) throws IOException {
    AtomicFile.write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  private static String mode(Path file) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
  }

  /** A hidden draft sorts first. */
  private List<Path> entries() throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }
}
