package dev.tailbound.core.online;

import dev.tailbound.core.Run;
import dev.tailbound.qual.Primal;

/**
 * A {@link Conversion} in progress, with its inner values open to reading. Not for others to
 * implement: it may gain methods.
 */
public interface ConversionRun<V> extends Run<V> {
  /** Lends the learner's present point, which is w_t when gradient g_t is wanted. */
  @Primal
  V learnerPoint();

  /**
   * Returns the T for which {@link #iterate} is the answer. It is the number of steps, except that
   * the look-ahead method takes 2T − 1 or 2T.
   */
  long rounds();

  /** Returns min(1, τ_t/‖g_t‖) for the last gradient, and 1 for a method that does not clip. */
  @Override
  double clipFactor();
}
