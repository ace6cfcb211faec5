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
  public void startLeapfrog(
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
      double change = change(mean[i], remainder[i], share, x[i]);
      out[i] = mean[i] + change;
      remainder[i] = change;
    }
  }

  @Override
  public void leapfrog(
      double[] older,
      double[] change,
      double share,
      double shrink,
      double[] x,
      @NonNegative int from,
      int to) {
    if (shrink == 0) {
      leap(older, change, share, x, from, to);
    } else {
      shrinkAndLeap(older, change, share, shrink, x, from, to);
    }
  }

  private static void leap(
      double[] older, double[] change, double share, double[] x, @NonNegative int from, int to) {
    within(older, to);
    within(change, to);
    within(x, to);
    for (int i = from; i < to; i++) {
      leapAt(older, change, share, x[i], i);
    }
  }

  private static void shrinkAndLeap(
      double[] older,
      double[] change,
      double share,
      double shrink,
      double[] x,
      @NonNegative int from,
      int to) {
    within(older, to);
    within(change, to);
    within(x, to);
    for (int i = from; i < to; i++) {
      leapAt(older, change, share, x[i] - x[i] * shrink, i);
    }
  }

  private static void leapAt(
      double[] older, double[] change, double share, double x, @IndexFor({"#1", "#2"}) int i) {
    double base = older[i];
    double last = change[i];
    double mean = base + last;
    double next = change(mean, last - (mean - base), share, x);
    older[i] = mean + next;
    change[i] = next;
  }

  @Override
  public void settle(
      double[] change, double[] newer, double[] older, @NonNegative int from, int to) {
    within(change, to);
    within(newer, to);
    within(older, to);
    for (int i = from; i < to; i++) {
      change[i] -= newer[i] - older[i];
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
