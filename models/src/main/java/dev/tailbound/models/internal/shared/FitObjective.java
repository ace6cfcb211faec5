package dev.tailbound.models.internal.shared;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Objective;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * A linear model's objective in l_a, with constants that hold at every point.
 *
 * <p>Let λ bound the eigenvalues of ZᵀZ/n, R the rows' lengths, and k_i the loss's i-th derivative.
 * In l_2, ‖∇F‖ ≤ k_1√λ, L = k_2·λ and ρ = k_3·R·λ. These serve for a &lt; 2 as well. For a &gt; 2,
 * each norm that is converted costs the factor d^(1/2 − 1/a).
 */
public final class FitObjective implements Objective {
  /** For one row's loss or slope, and for a logistic offset, which is at most log n. */
  private static final int ROUNDINGS_PER_ROW = 64;

  private final LinearModel model;
  private final Scales scales;
  private final Norm<double[]> norm;
  private final double conversion;

  public FitObjective(LinearModel model, Scales scales, double primalExponent) {
    this.model = model;
    this.scales = scales;
    this.norm = Norm.lp(Space.doubles(Kernel.scalar()), primalExponent);
    this.conversion = Math.pow(model.dimension(), Math.max(0, 0.5 - 1 / primalExponent));
  }

  @Override
  public int dimension() {
    return model.dimension();
  }

  @Override
  public Norm<double[]> norm() {
    return norm;
  }

  @Override
  public double value(double @Primal [] w) {
    return model.value(w);
  }

  @Override
  public void gradient(double @Primal [] w, double @Dual [] out) {
    System.arraycopy(model.gradient(w), 0, out, 0, out.length);
  }

  /** Returns ‖∇F(w)‖_*. */
  public double gradientNorm(double @Primal [] w) {
    return norm.dual(model.gradient(w));
  }

  @Override
  public double gradientLipschitz() {
    return model.loss().curvature() * scales.eigenvalue() * Math.pow(conversion, 2);
  }

  @Override
  public double hessianLipschitz() {
    return model.loss().thirdDerivative()
        * Math.sqrt(scales.longestRow())
        * scales.eigenvalue()
        * Math.pow(conversion, 3);
  }

  @Override
  public double gradientBound() {
    return model.loss().steepness() * Math.sqrt(scales.eigenvalue()) * conversion;
  }

  @Override
  public double infimum() {
    return 0;
  }

  @Override
  public long roundings() {
    return (long) model.data().rows() + model.dimension() + ROUNDINGS_PER_ROW;
  }
}
