package dev.tailbound.cli.release;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.testing.release.Releases;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasesTest {
  @TempDir Path folder;

  private void check(String versionToRecord, String... lines) throws Exception {
    new Releases(folder, versionToRecord).assertNoLineLost("list.txt", List.of(lines));
  }

  @Test
  void aLaterReleaseIsRecordedBesideTheOldAndBothAreChecked() throws Exception {
    check("0.1", "a");
    check("0.2", "a", "b");
    assertEquals("a\n", Files.readString(folder.resolve("0.1/list.txt")));
    String message = assertThrows(AssertionError.class, () -> check("", "c")).getMessage();
    assertTrue(message.contains(Path.of("0.1/list.txt") + ": lost a"), message);
    assertTrue(message.contains(Path.of("0.2/list.txt") + ": lost b"), message);
  }

  @Test
  void recordingAgainCannotHideABreak() throws Exception {
    check("0.1", "a");
    assertThrows(AssertionError.class, () -> check("0.1", "b"));
    assertEquals("a\n", Files.readString(folder.resolve("0.1/list.txt")));
  }

  @Test
  void aMissingListFails() throws Exception {
    assertThrows(AssertionError.class, () -> check("", "a"));
    Files.createDirectory(folder.resolve("0.1"));
    assertThrows(NoSuchFileException.class, () -> check("", "a"));
  }

  @Test
  void thePropertyMustNameAVersion() {
    assertThrows(IllegalArgumentException.class, () -> check("true", "a"));
  }
}
