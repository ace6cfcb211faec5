package dev.tailbound.cli.internal.shared.report;

import java.util.List;

/** A picture for a {@link Page}, or for a file of its own. */
public interface Figure {
  /** How every picture starts. */
  String START = "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"";

  /** A number that is drawn. A level has NaN for x, and a marker or a bar for y. */
  record Point(String series, double x, double y) {}

  String svg();

  List<Point> points();
}
