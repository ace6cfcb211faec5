package dev.tailbound.concentration.guarantee;

import dev.tailbound.core.DirectionError;
import dev.tailbound.core.Norm;
import dev.tailbound.core.internal.common.Require;

/** What the theorems assume of a problem. Each constant must hold at every point. */
public final class Assumptions {
  private final double moment;
  private final double momentBound;
  private final double gradientLipschitz;
  private final double gap;
  private final double hessianLipschitz;
  private final ClipGeometry clip;

  private Assumptions(double p, double g, double l, double gap, double rho, ClipGeometry clip) {
    this.moment = Require.exponent("the moment", p);
    this.momentBound = Require.positive("G", g);
    this.gradientLipschitz = Require.positive("L", l);
    this.gap = Require.positive("the gap", gap);
    this.hessianLipschitz = Require.that(rho >= 0, "rho", rho, "at least 0");
    this.clip = clip;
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
    Require.positive("G", momentBound);
    ClipGeometry euclidean =
        new ClipGeometry(ClipGeometry.Kind.DUAL, 1, 1, momentBound, DirectionError.NONE);
    return new Assumptions(
        moment, momentBound, gradientLipschitz, gap, Double.POSITIVE_INFINITY, euclidean);
  }

  /** Adds ρ, with ‖(∇²F(w) − ∇²F(v))h‖_* ≤ ρ‖w − v‖‖h‖. Infinity means that none is known. */
  public Assumptions withHessianLipschitz(double rho) {
    return new Assumptions(moment, momentBound, gradientLipschitz, gap, rho, clip);
  }

  /**
   * Says which norm the constants refer to, and takes C from it.
   *
   * @throws IllegalArgumentException if its dual is not (2, C)-smooth
   */
  public Assumptions in(Norm<?> norm) {
    return with(ClipGeometry.Kind.DUAL, ClipGeometry.smoothnessOf(norm), 1, momentBound, norm);
  }

  /**
   * Says that the constants refer to this norm, which may be any, and that gradients are clipped in
   * l_2. This is the case of Muon, Scion and Lion.
   *
   * @param clipMomentBound S, with E‖∇f(w, z)‖₂^p ≤ S^p
   * @throws IllegalArgumentException if the norm declares no {@link Norm#lpRadius}
   */
  public Assumptions clippedInL2(Norm<?> norm, int dimension, double clipMomentBound) {
    double ratio = ClipGeometry.ratioToEuclidean(norm, dimension);
    return with(ClipGeometry.Kind.EUCLIDEAN, 1, ratio, clipMomentBound, norm);
  }

  /**
   * Says the same for a clip in the dual ‖·‖_c of any norm that {@link #in} accepts.
   *
   * @param ratio Λ, with ‖v‖_* ≤ Λ·‖v‖_c
   * @param clipMomentBound S, with E‖∇f(w, z)‖_c^p ≤ S^p
   */
  public Assumptions clippedIn(
      Norm<?> norm, Norm<?> clipNorm, double ratio, double clipMomentBound) {
    return with(
        ClipGeometry.Kind.OTHER, ClipGeometry.smoothnessOf(clipNorm), ratio, clipMomentBound, norm);
  }

  private Assumptions with(ClipGeometry.Kind kind, double c, double ratio, double s, Norm<?> norm) {
    ClipGeometry other = new ClipGeometry(kind, c, ratio, s, norm.directionError());
    return new Assumptions(moment, momentBound, gradientLipschitz, gap, hessianLipschitz, other);
  }

  /** Returns p. */
  public double moment() {
    return moment;
  }

  /** Returns G, which also bounds ‖∇F‖_*. It is lowered to Λ·S if that is smaller. */
  public double momentBound() {
    return Math.min(momentBound, clip.ratio() * clip.clipMoment());
  }

  /** Returns S, which is G under a clip in the dual norm. */
  public double clipMomentBound() {
    return clip.clipMoment();
  }

  /** Returns χ = (Λ·S/G)² ≥ 1: about the factor in steps that a separate clip norm costs. */
  public double chi() {
    double root = clip.ratio() * clip.clipMoment() / momentBound();
    return root * root;
  }

  /** Returns the δ₁, δ₂ and ω of the norm's direction. */
  public DirectionError directionError() {
    return clip.error();
  }

  ClipGeometry clip() {
    return clip;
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

  /** Returns C, of the norm in which gradients are clipped. */
  public double smoothnessConstant() {
    return clip.smoothness();
  }

  @Override
  public String toString() {
    return "p = "
        + moment
        + ", G = "
        + momentBound()
        + ", L = "
        + gradientLipschitz
        + ", rho = "
        + hessianLipschitz
        + ", gap = "
        + gap
        + ", C = "
        + clip.smoothness()
        + (clip.kind() == ClipGeometry.Kind.DUAL
            ? ""
            : ", S = " + clip.clipMoment() + ", chi = " + chi());
  }
}
