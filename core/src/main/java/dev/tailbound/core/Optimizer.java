package dev.tailbound.core;

import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * A first-order method in progress. The caller owns the loop:
 *
 * <pre>{@code
 * while (...) run.step(gradientAt(run.query()));
 * run.iterate();
 * }</pre>
 *
 * <p>Both points are lent: read them until the next step, copy them to keep them, and never write
 * to them. Reading changes nothing. An optimiser is not thread-safe.
 */
public interface Optimizer<V> {
  /** Returns the point at which the next gradient is wanted. */
  @Primal
  V query();

  /**
   * Takes a stochastic gradient at {@link #query}. The array is neither changed nor kept, unless it
   * is one that this optimiser lent, which serves as a copy of it would.
   *
   * @throws NonFiniteGradientException before any change of state, so the caller may go on
   * @throws ArithmeticException likewise, if the step could overflow an entry of a point
   */
  void step(@Dual V gradient);

  /** Returns the method's answer so far, which for some methods is not the query point. */
  @Primal
  V iterate();
}
