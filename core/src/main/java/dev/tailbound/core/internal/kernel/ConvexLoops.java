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
   * Does {@link #average}, but replaces the remainder by the whole change from the mean, before
   * rounding.
   */
  void startLeapfrog(
      @AnySide V out,
      @AnySide V mean,
      @AnySide V remainder,
      double share,
      @AnySide V x,
      @NonNegative int from,
      int to);

  /**
   * Replaces the mean before the last by the next, with the bits of {@link #average} at the point x
   * − shrink·x. The last mean and its remainder follow from the change to it, so its array is not
   * read.
   */
  void leapfrog(
      @AnySide V older,
      @AnySide V change,
      double share,
      double shrink,
      @AnySide V x,
      @NonNegative int from,
      int to);

  /** Turns the change that {@link #leapfrog} left into the remainder of the newer mean. */
  void settle(@AnySide V change, @AnySide V newer, @AnySide V older, @NonNegative int from, int to);

  /** Sets x = min(max(x, lower), upper). */
  void clamp(@AnySide V x, @AnySide V lower, @AnySide V upper, @NonNegative int from, int to);
}
