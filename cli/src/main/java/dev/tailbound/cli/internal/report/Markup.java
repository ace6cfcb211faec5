package dev.tailbound.cli.internal.report;

import dev.tailbound.cli.internal.Text;

/** Text on its way into HTML or SVG. */
final class Markup {
  private Markup() {}

  /** Keeps text from being read as markup, between tags or in a quoted attribute. */
  static String escape(String text) {
    return Text.oneLine(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
