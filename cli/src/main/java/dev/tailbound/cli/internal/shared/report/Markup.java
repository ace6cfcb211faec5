package dev.tailbound.cli.internal.shared.report;

import dev.tailbound.cli.internal.shared.Text;

/** Text on its way into HTML, SVG or XML. */
public final class Markup {
  private Markup() {}

  /** Keeps text from being read as markup, between tags or in a quoted attribute. */
  public static String escape(String text) {
    return Text.oneLine(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
