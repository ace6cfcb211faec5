package dev.tailbound.cli.internal.shared;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Text on its way to a terminal. */
public final class Text {
  private static final Pattern CONTROLS =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\x{FFFE}\\x{FFFF}]+");

  private Text() {}

  /** Returns our command with these arguments, quoted so that a shell would run it. */
  public static String command(List<String> words) {
    StringJoiner line = new StringJoiner(" ").add("./tailbound");
    for (String word : words) {
      line.add(word.matches("[\\w.,:/=+-]+") ? word : "'" + word.replace("'", "'\\''") + "'");
    }
    return line.toString();
  }

  /** Replaces line breaks and escape codes, which a name in a file may hold, with a space. */
  public static String oneLine(String text) {
    return CONTROLS.matcher(text).replaceAll(" ");
  }
}
