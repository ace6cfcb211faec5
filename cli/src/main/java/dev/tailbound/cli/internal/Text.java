package dev.tailbound.cli.internal;

import java.util.regex.Pattern;

/** Text on its way to a terminal. */
public final class Text {
  private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");

  private Text() {}

  /** Replaces line breaks and escape codes, which a name in a file may hold, with a space. */
  public static String oneLine(String text) {
    return CONTROLS.matcher(text).replaceAll(" ");
  }
}
