package dev.tailbound.core;

import dev.tailbound.core.internal.WorkingNorm;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A norm on points, with the dual norm on gradients and the map between the two.
 *
 * <p>Implement it to optimise in a geometry of your own. No method but {@link #direction} and
 * {@link #clip} may write to an argument, and none may keep one.
 */
public interface Norm<V> {
  /**
   * So many consecutive entries of a point, with a norm of their own.
   *
   * @param radius how far a step of length 1 may move them, in that norm
   */
  record Block<V>(int size, Norm<V> norm, double radius) {
    public Block {
      Require.atLeast("the size of a block", size, 1);
      Require.positive("the radius of a block", radius);
      if (norm instanceof BuiltInNorm<V> own) {
        own.requireDimension(size);
      }
    }
  }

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

  /**
   * Returns l_a of a matrix's singular values on points, and so Schatten-q on gradients. The dual
   * is (2, q − 1)-smooth for 1 &lt; a ≤ 2.
   *
   * <p>For g = U·diag(σ)·Vᵀ, the direction is U·diag(d(σ))·Vᵀ. A σ_i within rounding of 0 counts as
   * 0, so a null space is never filled in. That takes a singular value decomposition, which {@link
   * #direction} and the optimisers refuse if k²·n exceeds 512³ for the sides k ≤ n.
   *
   * @param primalExponent a, from 1 to {@link Double#POSITIVE_INFINITY}
   */
  static <V> Norm<V> schatten(Space<V> space, MatrixShape shape, double primalExponent) {
    return new SchattenNorm<>(space, shape, primalExponent, null);
  }

  /**
   * Returns Schatten-∞: the largest singular value on points, their sum on gradients, and the
   * direction U·Vᵀ. {@link NewtonSchulz#applyTo} gives it a faster direction, at any size.
   */
  static <V> Norm<V> spectral(Space<V> space, MatrixShape shape) {
    return schatten(space, shape, Double.POSITIVE_INFINITY);
  }

  /**
   * Returns l_a of the lengths ‖w_i‖/r_i on points, and so l_q of r_i·‖g_i‖_* on gradients. With a
   * = ∞, every block but a zero one takes a step of its full radius.
   *
   * <p>For 1 &lt; a ≤ 2 and (2, C_i)-smooth blocks, the dual is smooth with C = max(max C_i, q − 1)
   * if every block's {@link #smoothnessSurvivesBlocks}, and otherwise with C = max C_i + q − 2.
   *
   * @param across a, from 1 to {@link Double#POSITIVE_INFINITY}
   */
  static <V> Norm<V> blocks(List<Block<V>> blocks, double across) {
    return new BlockNorm<>(blocks, across);
  }

  Space<V> space();

  /** Returns ‖w‖. */
  double primal(@Primal V w);

  /** Returns ‖g‖_*, the largest ⟨g, w⟩ over ‖w‖ ≤ 1. */
  double dual(@Dual V g);

  /**
   * Sets out = d(g), a unit vector with ⟨g, d(g)⟩ = ‖g‖_* to within {@link #directionError}; or
   * zero, if g is zero.
   */
  void direction(@Dual V g, @Primal V out);

  /** Returns the smoothness of the dual norm, or nothing if it has none. */
  Optional<Smoothness> dualSmoothness();

  /**
   * Returns whether n(t) = ‖x + t·y‖_* obeys n·n″ ≤ C·(‖y‖_*² − n′²) along every line, with the C
   * of {@link #dualSmoothness}. That is more than smoothness, and gives {@link #blocks} a smaller
   * constant. The l_q and Schatten-q norms have it for 2 ≤ q &lt; ∞.
   */
  default boolean smoothnessSurvivesBlocks() {
    return false;
  }

  /** Returns how far {@link #direction} may be from the exact one. */
  default DirectionError directionError() {
    return DirectionError.NONE;
  }

  /**
   * Returns a bound on the l_s norm of every point of this length with ‖w‖ ≤ 1, or nothing if none
   * is known. At s = 2 it is a Λ with ‖g‖_* ≤ Λ·‖g‖₂, which is what a clip in l_2 costs the
   * guarantees. This library's norms give the least bound for s ≥ 2.
   *
   * @param exponent s, from 1 to {@link Double#POSITIVE_INFINITY}
   */
  default OptionalDouble lpRadius(double exponent, int dimension) {
    return OptionalDouble.empty();
  }

  /**
   * Sets g = g·min(1, τ/‖g‖_*). A gradient within the level keeps its bits.
   *
   * @throws IllegalArgumentException if τ is not positive, or an entry of g is not finite
   */
  default void clip(@Dual V g, double tau) {
    Require.clipLevel(tau);
    WorkingNorm<V> workingNorm =
        BuiltInNorm.working(this, space().dimension(g), BuiltInNorm.Use.ONE_MEASUREMENT);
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
