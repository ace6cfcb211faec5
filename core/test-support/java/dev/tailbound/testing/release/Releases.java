package dev.tailbound.testing.release;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * What each release promised, in a folder named for its version. {@code -Dtailbound.record=VERSION}
 * adds the lists that this version lacks, and never changes one that exists.
 */
public final class Releases {
  public static final Path FOLDER = Path.of("src/test/resources/releases");

  /** Compares one release's list with the code as it is now. */
  public interface Check {
    List<String> breaks(Path list) throws Exception;
  }

  private final Path folder;
  private final String versionToRecord;

  /** Records nothing if the version is empty. */
  public Releases(Path folder, String versionToRecord) {
    this.folder = folder;
    this.versionToRecord = versionToRecord;
  }

  public static Releases ofThisModule() {
    return new Releases(FOLDER, System.getProperty("tailbound.record", ""));
  }

  /** Returns where the version being recorded keeps this file. */
  public Path recorded(String name) {
    if (!versionToRecord.matches("\\d+(\\.\\d+)+")) {
      throw new IllegalArgumentException(
          "tailbound.record must be a version such as 0.2.0, but is " + versionToRecord);
    }
    return folder.resolve(versionToRecord).resolve(name);
  }

  public void recordIfAsked(String name, Callable<Collection<String>> lines) throws Exception {
    if (!versionToRecord.isEmpty() && !Files.exists(recorded(name))) {
      Files.createDirectories(recorded(name).getParent());
      Files.writeString(recorded(name), String.join("\n", lines.call()) + "\n");
    }
  }

  /** Returns this list of every release. The caller fails on reading one that was deleted. */
  public List<Path> lists(String name) throws IOException {
    try (Stream<Path> versions = Files.list(folder)) {
      List<Path> lists =
          versions.filter(Files::isDirectory).sorted().map(path -> path.resolve(name)).toList();
      assertFalse(lists.isEmpty(), "no release is recorded in " + folder);
      return lists;
    }
  }

  public void assertKept(String name, Check check) throws Exception {
    List<String> breaks = new ArrayList<>();
    for (Path list : lists(name)) {
      assertTrue(Files.size(list) > 0, list + " is empty");
      check.breaks(list).forEach(line -> breaks.add(folder.relativize(list) + ": " + line));
    }
    assertTrue(breaks.isEmpty(), "users of a release would break:\n" + String.join("\n", breaks));
  }

  /** For a list whose every line must still be among the current ones. */
  public void assertNoLineLost(String name, Collection<String> current) throws Exception {
    recordIfAsked(name, () -> current);
    assertKept(
        name,
        list ->
            Files.readAllLines(list).stream()
                .filter(line -> !current.contains(line))
                .map(line -> "lost " + line)
                .toList());
  }
}
