package dev.tailbound.cli.internal.shared;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tailbound.core.internal.common.AtomicFile;
import dev.tailbound.proofs.internal.shared.campaign.CampaignFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * A file that an option writes. Its place is judged before the work, so that no slip costs data.
 */
public final class OutputFile {
  private static final int SNIFFED = 256;

  private OutputFile() {}

  /**
   * Refuses to replace a campaign, or a file that neither its name nor its start shows as a page.
   */
  public static void requirePage(Path file, String option) {
    requireFolder(file, option);
    if (!Files.exists(file)) {
      return;
    }
    String start = start(file, SNIFFED);
    if (start.startsWith("{") && start.contains('"' + CampaignFormat.NAME + '"')) {
      throw BadInput.in(file, "this is a campaign file; give " + option + " another name");
    }
    // A write goes through a link, so the name at its end counts too.
    boolean linksElsewhere =
        !isPage(resolved(file)) && !start.isEmpty() && !start.startsWith("<!DOCTYPE html>");
    if (Files.isDirectory(file) || !isPage(file) || linksElsewhere) {
      throw BadInput.in(
          file, "this exists and is not a page; give " + option + " a name ending in .html");
    }
  }

  private static boolean isPage(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return name.endsWith(".html") || name.endsWith(".htm");
  }

  /** Refuses to replace a file that does not start as the option's own do. */
  public static void requireOurs(Path file, String option, String header) {
    requireFolder(file, option);
    String start = start(file, header.length());
    if (Files.isDirectory(file) || !(start.isEmpty() || start.equals(header))) {
      throw BadInput.in(
          file,
          "this exists, and " + option + " did not write it; give another name, or move it away");
    }
  }

  /** Returns the first bytes of a regular file, and nothing for any other. */
  private static String start(Path file, int bytes) {
    if (!Files.isRegularFile(file)) {
      return "";
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(bytes), UTF_8);
    } catch (IOException e) {
      throw BadInput.of(file, e);
    }
  }

  /** Refuses one file that two options name, however each spells it, or that is also a figure. */
  public static void requireApart(CommandSpec command, List<Path> figures) {
    Map<Path, String> seen = new HashMap<>();
    for (Path figure : figures) {
      seen.put(resolved(figure), "--figures");
    }
    for (OptionSpec given : command.commandLine().getParseResult().matchedOptions()) {
      if (given.<Object>getValue() instanceof Path file) {
        String other = seen.put(resolved(file), given.longestName());
        if (other != null) {
          throw BadInput.in(
              file,
              "both "
                  + other
                  + " and "
                  + given.longestName()
                  + " name this file; give each its own");
        }
      }
    }
  }

  private static Path resolved(Path file) {
    try {
      return AtomicFile.target(file);
    } catch (IOException noSuchFolder) {
      // Whoever opens it will say so.
      return file.toAbsolutePath().normalize();
    }
  }

  private static void requireFolder(Path file, String option) {
    Path folder = (Files.isSymbolicLink(file) ? resolved(file) : file).toAbsolutePath().getParent();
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
