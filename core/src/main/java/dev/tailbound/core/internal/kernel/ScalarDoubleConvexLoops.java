package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.ScalarDoubleLoops.within;

import org.checkerframework.checker.index.qual.IndexFor;
import org.checkerframework.checker.index.qual.NonNegative;

/** Plain loops over {@code double[]}, which the compiler vectorises for either kernel. */
final class ScalarDoubleConvexLoops implements ConvexLoops<double[]> {
  @Override
  public void average(
      double[] out,
      double[] mean,
      double[] remainder,
      double share,
      double[] x,
      @NonNegative int from,
      int to) {
    within(out, to);
    within(mean, to);
    within(remainder, to);
    within(x, to);
    for (int i = from; i < to; i++) {
      double old = mean[i];
      double change = change(old, remainder[i], share, x[i]);
      double rounded = old + change;
      out[i] = rounded;
      // As a difference of differences, Java 25 takes three times as long over it.
      remainder[i] = change + (old - rounded);
    }
  }

  private static double change(double mean, double remainder, double share, double x) {
    return (0.5 * x - 0.5 * mean) * (2 * share) + (remainder - share * remainder);
  }

  @Override
  public void leapfrog(
      double[] out,
      double[] base,
      double[] carry,
      double share,
      double factor,
      double[] x,
      @NonNegative int from,
      int to) {
    if (factor == 1) {
      leap(out, base, carry, share, x, from, to);
    } else {
      scaleAndLeap(out, base, carry, share, factor, x, from, to);
    }
  }

  private static void leap(
      double[] out,
      double[] base,
      double[] carry,
      double share,
      double[] x,
      @NonNegative int from,
      int to) {
    within(out, to);
    within(base, to);
    within(carry, to);
    within(x, to);
    double owed = base == out ? 1 : 0;
    for (int i = from; i < to; i++) {
      leapAt(out, base[i], owed, carry, share, x[i], i);
    }
  }

  private static void scaleAndLeap(
      double[] out,
      double[] base,
      double[] carry,
      double share,
      double factor,
      double[] x,
      @NonNegative int from,
      int to) {
    within(out, to);
    within(base, to);
    within(carry, to);
    within(x, to);
    double owed = base == out ? 1 : 0;
    for (int i = from; i < to; i++) {
      double scaled = factor * x[i];
      x[i] = scaled;
      leapAt(out, base[i], owed, carry, share, scaled, i);
    }
  }

  private static void leapAt(
      double[] out,
      double base,
      double owed,
      double[] carry,
      double share,
      double x,
      @IndexFor({"#1", "#4"}) int i) {
    double carried = carry[i];
    double mean = base + owed * carried;
    double change = change(mean, carried - (mean - base), share, x);
    out[i] = mean + change;
    carry[i] = change;
  }

  @Override
  public void settle(
      double[] carry, double[] newer, double[] older, @NonNegative int from, int to) {
    within(carry, to);
    within(newer, to);
    within(older, to);
    for (int i = from; i < to; i++) {
      carry[i] -= newer[i] - older[i];
    }
  }

  @Override
  public void clamp(double[] x, double[] lower, double[] upper, @NonNegative int from, int to) {
    within(x, to);
    within(lower, to);
    within(upper, to);
    for (int i = from; i < to; i++) {
      x[i] = Math.min(Math.max(x[i], lower[i]), upper[i]);
    }
  }
}
