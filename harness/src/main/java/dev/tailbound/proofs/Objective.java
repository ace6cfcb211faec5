package dev.tailbound.proofs;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.lanes.NormLayout;
import dev.tailbound.proofs.internal.problem.Quadratic;
import dev.tailbound.proofs.internal.problem.Ridge;
import dev.tailbound.proofs.internal.problem.Separable;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Optional;

/**
 * A smooth function F, with constants that hold at every point in its norm. Implementations must be
 * thread-safe.
 */
public interface Objective {
  /**
   * Returns F(w) = Σ φ(w_i) in the l_a norm. For a ≤ 2 its constants are exact: L = sup|φ″| and ρ =
   * sup|φ‴|.
   */
  static Objective separable(Shape shape, int dimension, double primalExponent) {
    Require.atLeast("the dimension", dimension, 1);
    return new Separable(
        shape,
        dimension,
        Norm.lp(Space.doubles(), primalExponent),
        Optional.of(NormLayout.lp(dimension, primalExponent)));
  }

  /**
   * Returns F(w) = Σ φ(w_i) for a curve of your own. The constants are right in any norm that has a
   * {@link Norm#lpRadius}, as matrix and block norms do. One that has none is taken for l_a.
   */
  static Objective separable(Curve curve, int dimension, Norm<double[]> norm) {
    return new Separable(curve, dimension, norm, Optional.empty());
  }

  /** Returns F(w) = Σ λ_i·w_i²/2 in l_2, for λ_i ≥ 0. Its gradient is unbounded. */
  static Objective quadratic(double... curvatures) {
    return new Quadratic(curvatures);
  }

  /** Returns F(w) = φ(⟨c, w⟩) for a curve of your own. */
  static Objective ridge(Curve curve, double @Dual [] c, Norm<double[]> norm) {
    return new Ridge(curve, c, norm);
  }

  /** Returns F(w) = φ(⟨c, w⟩), whose constants are exact in every norm. */
  static Objective ridge(Shape shape, double @Dual [] c, Norm<double[]> norm) {
    return new Ridge(shape, c, norm);
  }

  int dimension();

  /** Returns the norm that the constants refer to. */
  Norm<double[]> norm();

  double value(double @Primal [] w);

  /** Sets out = ∇F(w). */
  void gradient(double @Primal [] w, double @Dual [] out);

  /** Returns a finite L with ‖∇F(w) − ∇F(v)‖_* ≤ L‖w − v‖. */
  double gradientLipschitz();

  /** Returns ρ with ‖(∇²F(w) − ∇²F(v))h‖_* ≤ ρ‖w − v‖‖h‖, or ∞ if none is known. */
  default double hessianLipschitz() {
    return Double.POSITIVE_INFINITY;
  }

  /** Returns a bound on ‖∇F‖_*, or ∞ if none is known. */
  default double gradientBound() {
    return Double.POSITIVE_INFINITY;
  }

  /** Returns a bound on ‖∇F‖₂, or ∞ if none is known. */
  default double euclideanGradientBound() {
    return Double.POSITIVE_INFINITY;
  }

  /** Returns inf F, or a lower bound on it. */
  double infimum();

  /**
   * Returns the number of roundings on the longest path to a value or to an entry of the gradient.
   * Checks derive their allowances from it. For a mean over data, add the number of rows.
   */
  default long roundings() {
    return dimension() + 16L;
  }
}
