package dev.tailbound.core.internal.kernel;

import dev.tailbound.qual.AnySide;
import org.checkerframework.checker.index.qual.NonNegative;

/** The loops that only the convex methods need, under the rules of {@link Loops}. */
public interface ConvexLoops<V> {
  /**
   * Sets x = factor·x, and then out + remainder = (1 − share)·(mean + remainder) + share·x, leaving
   * in the remainder what rounding takes from {@code out}. The difference x − mean is taken of
   * halves, so nothing overflows for a share of at most ½.
   */
  void average(
      @AnySide V out,
      @AnySide V mean,
      @AnySide V remainder,
      double share,
      double factor,
      @AnySide V x,
      @NonNegative int from,
      int to);

  /** Sets x = min(max(x, lower), upper). */
  void clamp(@AnySide V x, @AnySide V lower, @AnySide V upper, @NonNegative int from, int to);
}
