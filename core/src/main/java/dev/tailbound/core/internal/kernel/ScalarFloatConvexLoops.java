package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.ScalarFloatLoops.within;

import org.checkerframework.checker.index.qual.IndexFor;
import org.checkerframework.checker.index.qual.NonNegative;

/** Plain loops over {@code float[]}, which the compiler vectorises for either kernel. */
final class ScalarFloatConvexLoops implements ConvexLoops<float[]> {
  @Override
  public void average(
      float[] out,
      float[] mean,
      float[] remainder,
      double share,
      double factor,
      float[] x,
      @NonNegative int from,
      int to) {
    within(out, to);
    within(mean, to);
    within(remainder, to);
    within(x, to);
    float once = (float) share;
    if (factor == 1) {
      for (int i = from; i < to; i++) {
        averageAt(out, mean, remainder, once, x[i], i);
      }
      return;
    }
    for (int i = from; i < to; i++) {
      float scaled = (float) factor * x[i];
      x[i] = scaled;
      averageAt(out, mean, remainder, once, scaled, i);
    }
  }

  private static void averageAt(
      float[] out,
      float[] mean,
      float[] remainder,
      float share,
      float x,
      @IndexFor({"#1", "#2", "#3"}) int i) {
    float old = mean[i];
    float change = (0.5f * x - 0.5f * old) * (2 * share) + (remainder[i] - share * remainder[i]);
    float rounded = old + change;
    out[i] = rounded;
    remainder[i] = change - (rounded - old);
  }

  @Override
  public void clamp(float[] x, float[] lower, float[] upper, @NonNegative int from, int to) {
    within(x, to);
    within(lower, to);
    within(upper, to);
    for (int i = from; i < to; i++) {
      x[i] = Math.min(Math.max(x[i], lower[i]), upper[i]);
    }
  }
}
