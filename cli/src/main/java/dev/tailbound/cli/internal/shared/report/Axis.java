package dev.tailbound.cli.internal.shared.report;

import dev.tailbound.cli.internal.shared.Numbers;
import java.util.ArrayList;
import java.util.List;

/** One axis of a {@link Plot}. Its range grows to take in every value that it can show. */
public final class Axis {
  private static final double MARGIN = 0.03;
  private static final int MOST_TICKS = 8;

  final String label;
  private final boolean logarithmic;
  private double lowest = Double.POSITIVE_INFINITY;
  private double highest = Double.NEGATIVE_INFINITY;

  private Axis(String label, boolean logarithmic) {
    this.label = label;
    this.logarithmic = logarithmic;
  }

  public static Axis linear(String label) {
    return new Axis(label, false);
  }

  public static Axis log(String label) {
    return new Axis(label, true);
  }

  /** Widens the range to the value. */
  public Axis including(double value) {
    if (shows(value)) {
      lowest = Math.min(lowest, scaled(value));
      highest = Math.max(highest, scaled(value));
    }
    return this;
  }

  boolean shows(double value) {
    return Double.isFinite(scaled(value));
  }

  /** Returns where the value lies, from 0 to 1. */
  double fraction(double value) {
    return (scaled(value) - from()) / (to() - from());
  }

  List<Double> ticks() {
    double span = to() - from();
    if (logarithmic && span > 1) {
      List<Double> ticks = new ArrayList<>();
      for (double exponent : multiples(Math.floor(from()), to(), Math.max(1, roundStep(span)))) {
        for (double leading : span < 2.5 ? List.of(1.0, 2.0, 5.0) : List.of(1.0)) {
          double tick = leading * Math.pow(10, exponent);
          if (fraction(tick) >= 0 && fraction(tick) <= 1) {
            ticks.add(tick);
          }
        }
      }
      return ticks;
    }
    double from = logarithmic ? Math.pow(10, from()) : from();
    double to = logarithmic ? Math.pow(10, to()) : to();
    return multiples(from, to, roundStep(to - from));
  }

  String tickLabel(double tick) {
    return logarithmic && to() - from() > 1 && tick > 1000
        ? Numbers.format(tick / Math.pow(10, Math.floor(Math.log10(tick))), 1)
            + "e"
            + (int) Math.log10(tick)
        : Numbers.format(tick, 8);
  }

  private static double roundStep(double span) {
    double least = span / MOST_TICKS;
    double decade = Math.pow(10, Math.floor(Math.log10(least)));
    return decade * (least <= decade ? 1 : least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
  }

  private static List<Double> multiples(double from, double to, double step) {
    List<Double> multiples = new ArrayList<>();
    double first = Math.ceil(from / step);
    for (int k = 0; k <= 2 * MOST_TICKS && (first + k) * step <= to; k++) {
      multiples.add((first + k) * step);
    }
    return multiples;
  }

  private double scaled(double value) {
    return logarithmic ? Math.log10(value) : value;
  }

  private double from() {
    return lowest <= highest ? lowest - padding() : 0;
  }

  private double to() {
    return lowest <= highest ? highest + padding() : 1;
  }

  /** A range too narrow to label, such as a single value, is opened up. */
  private double padding() {
    double size = Math.max(Math.abs(lowest), Math.abs(highest));
    if (highest - lowest > 1e-6 * size) {
      return MARGIN * (highest - lowest);
    }
    return logarithmic || size == 0 ? 0.5 : size / 2;
  }
}
