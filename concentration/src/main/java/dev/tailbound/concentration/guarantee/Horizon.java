package dev.tailbound.concentration.guarantee;

import dev.tailbound.core.internal.common.Require;
import java.util.function.DoubleUnaryOperator;

/** The number of steps from which a bound stays below a target. */
public final class Horizon {
  static final double LONGEST = 1e100;

  private Horizon() {}

  /**
   * Returns the least T with bound(T′) &lt; target for all T′ ≥ T, or ∞ if it exceeds 1e100.
   *
   * <p>A bound may rise at first, as its logarithm outgrows its power. So the search comes down
   * from 1e100 by factors of 4 to the last crossing, and then bisects.
   *
   * @param bound a function of a whole number of steps
   */
  public static double of(double target, DoubleUnaryOperator bound) {
    Require.positive("the target", target);
    double enough = Double.POSITIVE_INFINITY;
    double tooFew = LONGEST;
    while (tooFew > 0 && bound.applyAsDouble(tooFew) < target) {
      enough = tooFew;
      tooFew = Math.floor(tooFew / 4);
    }
    while (true) {
      double middle = Math.floor((tooFew + enough) / 2);
      if (middle == tooFew || middle == enough) {
        return enough;
      }
      if (bound.applyAsDouble(middle) < target) {
        enough = middle;
      } else {
        tooFew = middle;
      }
    }
  }
}
