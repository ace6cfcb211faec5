package dev.tailbound.cli.internal.shared.report;

import dev.tailbound.cli.internal.shared.Numbers;
import java.util.ArrayList;
import java.util.List;

/** One bar per ratio of a measurement to its bound. A bar that passes 1 is red, and is cut off. */
public final class RatioChart implements Figure {
  private static final int LEFT = 190;
  private static final int ONE = Svg.WIDTH - 120;
  private static final int TOP = 38;
  private static final int ROW = 19;
  private static final double LONGEST = 1.1;

  private record Bar(String name, double ratio, boolean broken) {}

  private final String title;
  private final List<Bar> bars = new ArrayList<>();

  public RatioChart(String title) {
    this.title = title;
  }

  /** Takes {@code broken} apart from the ratio, which rounding alone can push past 1. */
  public RatioChart bar(String name, double ratio, boolean broken) {
    bars.add(new Bar(name, ratio, broken));
    return this;
  }

  @Override
  public List<Point> points() {
    return bars.stream().<Point>map(bar -> new Point(bar.name(), bar.ratio(), Double.NaN)).toList();
  }

  @Override
  public String svg() {
    Svg svg = new Svg();
    int bottom = TOP + ROW * bars.size() + 4;
    for (int quarter = 0; quarter <= 4; quarter++) {
      double across = LEFT + (ONE - LEFT) * quarter / 4.0;
      svg.line(across, TOP, across, bottom, quarter == 4 ? Svg.INK : Svg.GRID);
      svg.text(across, bottom + 15, "middle", Numbers.format(quarter / 4.0));
    }
    int top = TOP + 4;
    for (Bar bar : bars) {
      double length = (ONE - LEFT) * Math.max(0, Math.min(LONGEST, bar.ratio()));
      svg.text(LEFT - 8, top + 11, "end", bar.name());
      svg.box(LEFT, top, length, ROW - 5, "fill=\"" + Svg.colour(bar.broken() ? 1 : 0) + "\"");
      svg.text(Math.max(ONE, LEFT + length) + 6, top + 11, "start", Numbers.format(bar.ratio(), 5));
      top += ROW;
    }
    return svg.finish(title, bottom + 26);
  }
}
