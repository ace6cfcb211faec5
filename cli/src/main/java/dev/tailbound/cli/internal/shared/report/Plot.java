package dev.tailbound.cli.internal.shared.report;

import java.util.ArrayList;
import java.util.List;

/**
 * Curves over two axes, with a legend. Each series takes the next colour, unless {@link
 * #inSameColour} precedes it. A point that an axis cannot show, such as NaN, leaves a gap.
 */
public final class Plot implements Figure {
  private static final int LEFT = 74;
  private static final int RIGHT = Svg.WIDTH - 20;
  private static final int TOP = 36;
  private static final int BOTTOM = 350;
  private static final int LEGEND_TOP = BOTTOM + 62;
  private static final int LEGEND_ROW = 18;
  private static final double LETTER_WIDTH = 6.9;

  private enum Style {
    LINE("fill=\"none\" stroke-width=\"2\" stroke-linejoin=\"round\""),
    DASHED("fill=\"none\" stroke-width=\"1.6\" stroke-dasharray=\"6 4\""),
    POINTS("fill=\"none\" stroke-width=\"7\" stroke-linecap=\"round\""),
    BAND("fill-opacity=\"0.2\" stroke-width=\"0\"");

    final String attributes;

    Style(String attributes) {
      this.attributes = attributes;
    }
  }

  /** Draws itself once the axes have their ranges. */
  private interface Outline {
    String path();
  }

  private record Series(String name, Style style, String colour, Outline outline) {}

  private final String title;
  private final Axis x;
  private final Axis y;
  private final List<Series> series = new ArrayList<>();
  private final List<Point> points = new ArrayList<>();
  private int nextColour;

  public Plot(String title, Axis x, Axis y) {
    this.title = title;
    this.x = x;
    this.y = y;
  }

  /** Gives the next series the colour of the last. */
  public Plot inSameColour() {
    nextColour = Math.max(0, nextColour - 1);
    return this;
  }

  /** Adds a solid curve. Here and below, an empty name keeps a series out of the legend. */
  public Plot line(String name, double[] xs, double[] ys) {
    return curve(name, Style.LINE, xs, ys);
  }

  public Plot dashed(String name, double[] xs, double[] ys) {
    return curve(name, Style.DASHED, xs, ys);
  }

  public Plot points(String name, double[] xs, double[] ys) {
    return curve(name, Style.POINTS, xs, ys);
  }

  /** Shades the region between two curves. */
  public Plot band(String name, double[] xs, double[] lower, double[] upper) {
    int n = xs.length;
    double[] around = new double[2 * n];
    double[] heights = new double[2 * n];
    for (int i = 0; i < n; i++) {
      around[i] = xs[i];
      around[2 * n - 1 - i] = xs[i];
      heights[i] = lower[i];
      heights[2 * n - 1 - i] = upper[i];
    }
    return curve(name, Style.BAND, around, heights);
  }

  /** Adds a dashed horizontal line. */
  public Plot level(String name, double value) {
    y.including(value);
    points.add(new Point(name, Double.NaN, value));
    return y.shows(value)
        ? add(name, Style.DASHED, () -> "M" + LEFT + " " + Svg.number(down(value)) + "H" + RIGHT)
        : this;
  }

  /** Adds a dashed vertical line. */
  public Plot marker(String name, double value) {
    x.including(value);
    points.add(new Point(name, value, Double.NaN));
    return x.shows(value)
        ? add(name, Style.DASHED, () -> "M" + Svg.number(across(value)) + " " + TOP + "V" + BOTTOM)
        : this;
  }

  private Plot curve(String name, Style style, double[] xs, double[] ys) {
    for (int i = 0; i < xs.length; i++) {
      String edge = style != Style.BAND ? "" : 2 * i < xs.length ? ", lower edge" : ", upper edge";
      if (!Double.isNaN(ys[i])) {
        points.add(new Point(name + edge, xs[i], ys[i]));
      }
      if (x.shows(xs[i]) && y.shows(ys[i])) {
        x.including(xs[i]);
        y.including(ys[i]);
      }
    }
    double[] keptXs = xs.clone();
    double[] keptYs = ys.clone();
    return add(name, style, () -> path(style, keptXs, keptYs));
  }

  private Plot add(String name, Style style, Outline outline) {
    series.add(new Series(name, style, Svg.colour(nextColour++), outline));
    return this;
  }

  private String path(Style style, double[] xs, double[] ys) {
    StringBuilder path = new StringBuilder();
    boolean joined = false;
    for (int i = 0; i < xs.length; i++) {
      if (x.shows(xs[i]) && y.shows(ys[i])) {
        path.append(joined ? 'L' : 'M');
        path.append(Svg.number(across(xs[i]))).append(' ').append(Svg.number(down(ys[i])));
        path.append(style == Style.POINTS ? "h0" : "");
        joined = style != Style.POINTS;
      } else {
        joined &= style == Style.BAND;
      }
    }
    return path.toString();
  }

  private double across(double value) {
    return LEFT + x.fraction(value) * (RIGHT - LEFT);
  }

  private double down(double value) {
    return BOTTOM - y.fraction(value) * (BOTTOM - TOP);
  }

  @Override
  public List<Point> points() {
    return List.<Point>copyOf(points);
  }

  @Override
  public String svg() {
    Svg svg = new Svg();
    drawAxes(svg);
    double column = LEFT;
    int row = LEGEND_TOP;
    for (Series one : series) {
      draw(svg, one, one.outline().path());
      if (!one.name().isEmpty()) {
        double width = 46 + LETTER_WIDTH * one.name().length();
        if (column > LEFT && column + width > Svg.WIDTH) {
          column = LEFT;
          row += LEGEND_ROW;
        }
        drawKey(svg, one, column, row);
        column += width;
      }
    }
    return svg.finish(title, row + 12);
  }

  private void drawAxes(Svg svg) {
    for (double tick : x.ticks()) {
      svg.line(across(tick), TOP, across(tick), BOTTOM, Svg.GRID);
      svg.text(across(tick), BOTTOM + 17, "middle", x.tickLabel(tick));
    }
    for (double tick : y.ticks()) {
      svg.line(LEFT, down(tick), RIGHT, down(tick), Svg.GRID);
      svg.text(LEFT - 6, down(tick) + 4, "end", y.tickLabel(tick));
    }
    svg.box(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP, "fill=\"none\" stroke=\"#888\"");
    svg.text((LEFT + RIGHT) / 2.0, BOTTOM + 37, "middle", x.label);
    svg.text(
        "transform=\"translate(16 " + (TOP + BOTTOM) / 2 + ") rotate(-90)\" text-anchor=\"middle\"",
        y.label);
  }

  private static void drawKey(Svg svg, Series one, double left, int baseline) {
    String sample =
        switch (one.style()) {
          case BAND -> "m0 -5h24v10h-24z";
          case POINTS -> "m12 0h0";
          default -> "h24";
        };
    draw(svg, one, "M" + Svg.number(left) + " " + (baseline - 4) + sample);
    svg.text(left + 30, baseline, "start", one.name());
  }

  private static void draw(Svg svg, Series one, String path) {
    String paint = one.style() == Style.BAND ? "fill" : "stroke";
    svg.shape(
        "path",
        "d=\"" + path + "\" " + paint + "=\"" + one.colour() + "\" " + one.style().attributes);
  }
}
