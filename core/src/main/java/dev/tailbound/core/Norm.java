package dev.tailbound.core;

import dev.tailbound.core.internal.WorkingNorm;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Optional;

/**
 * A norm on points, with the dual norm on gradients and the map between the two.
 *
 * <p>Implement it to optimise in a geometry of your own. No method but {@link #direction} and
 * {@link #clip} may write to an argument, and none may keep one.
 */
public interface Norm<V> {
  static <V> Norm<V> euclidean(Space<V> space) {
    return lp(space, 2);
  }

  /**
   * Returns l_a on points, and so l_q on gradients, where 1/a + 1/q = 1.
   *
   * <p>The dual is (2, q − 1)-smooth for 1 &lt; a ≤ 2, as the theorems require. It is only (q, 2^(2
   * − q))-smooth for 2 &lt; a &lt; ∞, and not smooth for a = 1 or ∞. No intermediate result
   * overflows or underflows: a norm is infinite only if it exceeds the largest double, and
   * directions and clips are right even then.
   *
   * @param primalExponent a, from 1 to {@link Double#POSITIVE_INFINITY}
   */
  static <V> Norm<V> lp(Space<V> space, double primalExponent) {
    return new LpNorm<>(space, primalExponent);
  }

  Space<V> space();

  /** Returns ‖w‖. */
  double primal(@Primal V w);

  /** Returns ‖g‖_*, the largest ⟨g, w⟩ over ‖w‖ ≤ 1. */
  double dual(@Dual V g);

  /** Sets out = d(g), a unit vector with ⟨g, d(g)⟩ = ‖g‖_*; or zero, if g is zero. */
  void direction(@Dual V g, @Primal V out);

  /** Returns the smoothness of the dual norm, or nothing if it has none. */
  Optional<Smoothness> dualSmoothness();

  /**
   * Sets g = g·min(1, τ/‖g‖_*). A gradient within the level keeps its bits.
   *
   * @throws IllegalArgumentException if τ is not positive, or an entry of g is not finite
   */
  default void clip(@Dual V g, double tau) {
    Require.clipLevel(tau);
    WorkingNorm<V> workingNorm = WorkingNorms.forMeasuring(this);
    workingNorm.measure(g);
    if (!workingNorm.finite()) {
      throw new IllegalArgumentException(
          "cannot clip a vector whose entry "
              + space().sweeps().firstNonFinite(g)
              + " is not finite");
    }
    workingNorm.clip(g, tau);
  }
}
