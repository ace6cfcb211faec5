package dev.tailbound.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of the checkout. */
public final class Project {
  public static final Path ROOT = Path.of(System.getProperty("tailbound.root"));

  private static final Pattern FENCE = Pattern.compile("(?ms)^```([^\\n]*)\\n(.*?)^```$");

  /** A fenced block of a page. */
  public record Block(String place, String text) {}

  private Project() {}

  /** Returns a file of real data, or skips the test if there is none. */
  public static Path realData(String name) {
    String folder = System.getenv("TAILBOUND_DATA");
    assumeTrue(folder != null, "skipped: TAILBOUND_DATA does not name the folder of real data");
    return Path.of(folder, name);
  }

  public static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static List<Path> files(String folder, String ending) {
    try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static List<Path> pages() {
    return Stream.concat(Stream.of(ROOT.resolve("README.md")), files("docs", ".md").stream())
        .toList();
  }

  public static List<Block> blocks(String language) {
    List<Block> blocks = new ArrayList<>();
    for (Path page : pages()) {
      String text = read(page);
      for (Matcher fence = FENCE.matcher(text); fence.find(); ) {
        if (fence.group(1).equals(language)) {
          long line = text.substring(0, fence.start()).lines().count() + 1;
          blocks.add(new Block(ROOT.relativize(page) + ":" + line, fence.group(2)));
        }
      }
    }
    return blocks;
  }
}
