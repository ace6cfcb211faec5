package dev.tailbound.core.internal.kernel;

import dev.tailbound.qual.AnySide;
import org.checkerframework.checker.index.qual.NonNegative;

/** The loops that only the convex methods need, under the rules of {@link Loops}. */
public interface ConvexLoops<V> {
  /**
   * Sets out + remainder = (1 − share)·(mean + remainder) + share·x, leaving in the remainder what
   * rounding takes from {@code out}. The difference x − mean is taken of halves, so nothing
   * overflows for a share of at most ½.
   */
  void average(
      @AnySide V out,
      @AnySide V mean,
      @AnySide V remainder,
      double share,
      @AnySide V x,
      @NonNegative int from,
      int to);

  /**
   * Sets x = factor·x and gives {@code out} the bits of {@link #average}, but leaves in the carry
   * the whole change from the mean, before rounding. The mean and its remainder are the base and
   * the carry, unless the base is {@code out}. That must then hold the mean before the last, and
   * the carry the change from it, from which both follow without reading another array.
   */
  void leapfrog(
      @AnySide V out,
      @AnySide V base,
      @AnySide V carry,
      double share,
      double factor,
      @AnySide V x,
      @NonNegative int from,
      int to);

  /** Turns the change that {@link #leapfrog} left into the remainder of the newer mean. */
  void settle(@AnySide V carry, @AnySide V newer, @AnySide V older, @NonNegative int from, int to);

  /** Sets x = min(max(x, lower), upper). */
  void clamp(@AnySide V x, @AnySide V lower, @AnySide V upper, @NonNegative int from, int to);
}
