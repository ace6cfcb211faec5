package dev.tailbound.concentration.guarantee;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.internal.common.Require;
import java.util.Optional;

/** What the theorems assume of a problem. Each constant must hold at every point. */
public final class Assumptions {
  private final double moment;
  private final double momentBound;
  private final double gradientLipschitz;
  private final double gap;
  private final double hessianLipschitz;
  private final double smoothnessConstant;

  private Assumptions(double p, double g, double l, double gap, double rho, double c) {
    this.moment = Require.exponent("the moment", p);
    this.momentBound = Require.positive("G", g);
    this.gradientLipschitz = Require.positive("L", l);
    this.gap = Require.positive("the gap", gap);
    this.hessianLipschitz = Require.that(rho >= 0, "rho", rho, "at least 0");
    this.smoothnessConstant = c;
  }

  /**
   * Assumes the Euclidean norm, and nothing of the Hessian.
   *
   * @param moment p, in (1, 2]
   * @param momentBound G, with E‖∇f(w, z)‖_*^p ≤ G^p
   * @param gradientLipschitz L, with ‖∇F(w) − ∇F(v)‖_* ≤ L‖w − v‖
   * @param gap Δ ≥ F(w_1) − inf F
   */
  public static Assumptions of(
      double moment, double momentBound, double gradientLipschitz, double gap) {
    return new Assumptions(
        moment, momentBound, gradientLipschitz, gap, Double.POSITIVE_INFINITY, 1);
  }

  /** Adds ρ, with ‖(∇²F(w) − ∇²F(v))h‖_* ≤ ρ‖w − v‖‖h‖. Infinity means that none is known. */
  public Assumptions withHessianLipschitz(double rho) {
    return new Assumptions(moment, momentBound, gradientLipschitz, gap, rho, smoothnessConstant);
  }

  /**
   * Says which norm the constants refer to, and takes C from it.
   *
   * @throws IllegalArgumentException if its dual is not (2, C)-smooth
   */
  public Assumptions in(Norm<?> norm) {
    Optional<Smoothness> smoothness = norm.dualSmoothness();
    if (smoothness.isEmpty() || smoothness.get().exponent() != 2) {
      throw new IllegalArgumentException(
          "the theorems need a (2, C)-smooth dual norm, and this one is "
              + (smoothness.isEmpty()
                  ? "not smooth"
                  : "smooth only with the exponent " + smoothness.get().exponent())
              + "; choose a primal exponent in (1, 2]");
    }
    return new Assumptions(
        moment, momentBound, gradientLipschitz, gap, hessianLipschitz, smoothness.get().constant());
  }

  /** Returns p. */
  public double moment() {
    return moment;
  }

  /** Returns G, which also bounds ‖∇F‖_*. */
  public double momentBound() {
    return momentBound;
  }

  /** Returns L. */
  public double gradientLipschitz() {
    return gradientLipschitz;
  }

  /** Returns Δ. */
  public double gap() {
    return gap;
  }

  /** Returns ρ, or ∞. */
  public double hessianLipschitz() {
    return hessianLipschitz;
  }

  /** Returns C. */
  public double smoothnessConstant() {
    return smoothnessConstant;
  }

  @Override
  public String toString() {
    return "p = "
        + moment
        + ", G = "
        + momentBound
        + ", L = "
        + gradientLipschitz
        + ", rho = "
        + hessianLipschitz
        + ", gap = "
        + gap
        + ", C = "
        + smoothnessConstant;
  }
}
