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
      float[] x,
      @NonNegative int from,
      int to) {
    within(out, to);
    within(mean, to);
    within(remainder, to);
    within(x, to);
    for (int i = from; i < to; i++) {
      float old = mean[i];
      float change = change(old, remainder[i], (float) share, x[i]);
      float rounded = old + change;
      out[i] = rounded;
      // As a difference of differences, Java 25 takes three times as long over it.
      remainder[i] = change + (old - rounded);
    }
  }

  private static float change(float mean, float remainder, float share, float x) {
    return (0.5f * x - 0.5f * mean) * (2 * share) + (remainder - share * remainder);
  }

  @Override
  public void leapfrog(
      float[] out,
      float[] base,
      float[] carry,
      double share,
      double factor,
      float[] x,
      @NonNegative int from,
      int to) {
    if (factor == 1) {
      leap(out, base, carry, (float) share, x, from, to);
    } else {
      scaleAndLeap(out, base, carry, (float) share, (float) factor, x, from, to);
    }
  }

  private static void leap(
      float[] out,
      float[] base,
      float[] carry,
      float share,
      float[] x,
      @NonNegative int from,
      int to) {
    within(out, to);
    within(base, to);
    within(carry, to);
    within(x, to);
    float owed = base == out ? 1 : 0;
    for (int i = from; i < to; i++) {
      leapAt(out, base[i], owed, carry, share, x[i], i);
    }
  }

  private static void scaleAndLeap(
      float[] out,
      float[] base,
      float[] carry,
      float share,
      float factor,
      float[] x,
      @NonNegative int from,
      int to) {
    within(out, to);
    within(base, to);
    within(carry, to);
    within(x, to);
    float owed = base == out ? 1 : 0;
    for (int i = from; i < to; i++) {
      float scaled = factor * x[i];
      x[i] = scaled;
      leapAt(out, base[i], owed, carry, share, scaled, i);
    }
  }

  private static void leapAt(
      float[] out,
      float base,
      float owed,
      float[] carry,
      float share,
      float x,
      @IndexFor({"#1", "#4"}) int i) {
    float carried = carry[i];
    float mean = base + owed * carried;
    float change = change(mean, carried - (mean - base), share, x);
    out[i] = mean + change;
    carry[i] = change;
  }

  @Override
  public void settle(float[] carry, float[] newer, float[] older, @NonNegative int from, int to) {
    within(carry, to);
    within(newer, to);
    within(older, to);
    for (int i = from; i < to; i++) {
      carry[i] -= newer[i] - older[i];
    }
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
