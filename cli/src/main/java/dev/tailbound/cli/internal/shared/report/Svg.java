package dev.tailbound.cli.internal.shared.report;

import dev.tailbound.cli.internal.shared.Numbers;

/** An SVG picture under construction. It needs no fonts or display to draw, and text stays text. */
final class Svg {
  static final int WIDTH = 760;
  static final String INK = "#222";
  static final String GRID = "#e3e3e3";

  /** The Okabe–Ito colours, which stay apart under colour blindness, with brown for yellow. */
  private static final String[] COLOURS = {
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555", "#8c6d31"
  };

  private final StringBuilder body = new StringBuilder();

  static String colour(int index) {
    return COLOURS[index % COLOURS.length];
  }

  static String number(double value) {
    return Numbers.fixed(value, 1);
  }

  /** Adds an element whose attributes hold no text from outside. */
  void shape(String element, String attributes) {
    body.append('<').append(element).append(' ').append(attributes).append("/>\n");
  }

  void line(double x1, double y1, double x2, double y2, String stroke) {
    shape(
        "path",
        "d=\"M"
            + number(x1)
            + " "
            + number(y1)
            + "L"
            + number(x2)
            + " "
            + number(y2)
            + "\" stroke=\""
            + stroke
            + "\"");
  }

  void box(double x, double y, double width, double height, String style) {
    shape(
        "rect",
        at(x, y) + " width=\"" + number(width) + "\" height=\"" + number(height) + "\" " + style);
  }

  /** Takes the anchor "start", "middle" or "end". */
  void text(double x, double y, String anchor, String text) {
    text(at(x, y) + " text-anchor=\"" + anchor + "\"", text);
  }

  void text(String attributes, String text) {
    body.append("<text ")
        .append(attributes)
        .append('>')
        .append(Markup.escape(text))
        .append("</text>\n");
  }

  private static String at(double x, double y) {
    return "x=\"" + number(x) + "\" y=\"" + number(y) + "\"";
  }

  /** Returns the picture under its title, fit to stand in a page or in a file of its own. */
  String finish(String title, int height) {
    text(
        at(WIDTH / 2.0, 22) + " text-anchor=\"middle\" font-size=\"15\" font-weight=\"bold\"",
        title);
    return Figure.START
        + " viewBox=\"0 0 "
        + WIDTH
        + " "
        + height
        + "\" font-family=\"sans-serif\" font-size=\"12\" fill=\""
        + INK
        + "\">\n<title>"
        + Markup.escape(title)
        + "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
        + body
        + "</svg>\n";
  }
}
