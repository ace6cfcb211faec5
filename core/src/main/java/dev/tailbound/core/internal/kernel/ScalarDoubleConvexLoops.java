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
      double factor,
      double[] x,
      @NonNegative int from,
      int to) {
    within(out, to);
    within(mean, to);
    within(remainder, to);
    within(x, to);
    double once = share;
    if (factor == 1) {
      for (int i = from; i < to; i++) {
        averageAt(out, mean, remainder, once, x[i], i);
      }
      return;
    }
    for (int i = from; i < to; i++) {
      double scaled = factor * x[i];
      x[i] = scaled;
      averageAt(out, mean, remainder, once, scaled, i);
    }
  }

  private static void averageAt(
      double[] out,
      double[] mean,
      double[] remainder,
      double share,
      double x,
      @IndexFor({"#1", "#2", "#3"}) int i) {
    double old = mean[i];
    double change = (0.5 * x - 0.5 * old) * (2 * share) + (remainder[i] - share * remainder[i]);
    double rounded = old + change;
    out[i] = rounded;
    remainder[i] = change - (rounded - old);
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
