package dev.tailbound.cli.internal.shared;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tailbound.core.internal.common.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * A file that an option writes. Its place is judged before the work, so that no slip costs data.
 */
public final class OutputFile {
  private OutputFile() {}

  /** Refuses to replace a file whose name has none of the endings. */
  public static void requireNamed(Path file, String option, String kind, String... endings) {
    requireFolder(file, option);
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (Files.isDirectory(file)
        || (Files.exists(file) && Arrays.stream(endings).noneMatch(name::endsWith))) {
      throw BadInput.in(
          file,
          "this exists and is not "
              + kind
              + "; give "
              + option
              + " a name ending in "
              + endings[0]);
    }
  }

  /** Refuses to replace a file that does not start as the option's own do. */
  public static void requireOurs(Path file, String option, String header) {
    requireFolder(file, option);
    boolean ours = !Files.isDirectory(file);
    if (Files.isRegularFile(file)) {
      try (InputStream in = Files.newInputStream(file)) {
        String start = new String(in.readNBytes(header.length()), UTF_8);
        ours = start.isEmpty() || start.equals(header);
      } catch (IOException e) {
        throw BadInput.of(file, e);
      }
    }
    if (!ours) {
      throw BadInput.in(
          file,
          "this exists, and " + option + " did not write it; give another name, or move it away");
    }
  }

  /** Refuses one file that two options name, however each spells it. */
  public static void requireApart(Map<String, Path> byOption) {
    Map<Path, String> seen = new HashMap<>();
    for (Map.Entry<String, Path> named : byOption.entrySet()) {
      String other = seen.put(resolved(named.getValue()), named.getKey());
      if (other != null) {
        throw BadInput.in(
            named.getValue(),
            "both " + other + " and " + named.getKey() + " name this file; give each its own");
      }
    }
  }

  private static Path resolved(Path file) {
    Path absolute = file.toAbsolutePath();
    Path folder = absolute.getParent();
    Path name = absolute.getFileName();
    try {
      return Files.isRegularFile(absolute)
          ? absolute.toRealPath()
          : folder == null || name == null || !Files.isDirectory(folder)
              ? absolute.normalize()
              : folder.toRealPath().resolve(name);
    } catch (IOException e) {
      throw BadInput.of(file, e);
    }
  }

  private static void requireFolder(Path file, String option) {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null
        || !Files.isDirectory(folder)
        || !Files.isWritable(Files.exists(file) && !Files.isRegularFile(file) ? file : folder)) {
      throw BadInput.in(
          file, "its folder is missing or read-only; give " + option + " another place");
    }
  }

  /** Replaces the file in one move. */
  public static void write(Path file, String text) {
    try {
      AtomicFile.write(file, out -> out.write(text.getBytes(UTF_8)));
    } catch (IOException e) {
      throw BadInput.of(file, e);
    }
  }
}
