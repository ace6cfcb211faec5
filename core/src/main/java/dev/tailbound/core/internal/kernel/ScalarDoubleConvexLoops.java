package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.ScalarDoubleLoops.within;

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
    double once = share;
    double twice = 2 * once;
    for (int i = from; i < to; i++) {
      double old = mean[i];
      double change = (0.5 * x[i] - 0.5 * old) * twice + (remainder[i] - once * remainder[i]);
      double rounded = old + change;
      out[i] = rounded;
      remainder[i] = change - (rounded - old);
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
