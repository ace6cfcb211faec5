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
  public void startLeapfrog(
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
      float change = change(mean[i], remainder[i], (float) share, x[i]);
      out[i] = mean[i] + change;
      remainder[i] = change;
    }
  }

  @Override
  public void leapfrog(
      float[] older,
      float[] change,
      double share,
      double shrink,
      float[] x,
      @NonNegative int from,
      int to) {
    if (shrink == 0) {
      leap(older, change, (float) share, x, from, to);
    } else {
      shrinkAndLeap(older, change, (float) share, (float) shrink, x, from, to);
    }
  }

  private static void leap(
      float[] older, float[] change, float share, float[] x, @NonNegative int from, int to) {
    within(older, to);
    within(change, to);
    within(x, to);
    for (int i = from; i < to; i++) {
      leapAt(older, change, share, x[i], i);
    }
  }

  private static void shrinkAndLeap(
      float[] older,
      float[] change,
      float share,
      float shrink,
      float[] x,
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
      float[] older, float[] change, float share, float x, @IndexFor({"#1", "#2"}) int i) {
    float base = older[i];
    float last = change[i];
    float mean = base + last;
    float next = change(mean, last - (mean - base), share, x);
    older[i] = mean + next;
    change[i] = next;
  }

  @Override
  public void settle(float[] change, float[] newer, float[] older, @NonNegative int from, int to) {
    within(change, to);
    within(newer, to);
    within(older, to);
    for (int i = from; i < to; i++) {
      change[i] -= newer[i] - older[i];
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
