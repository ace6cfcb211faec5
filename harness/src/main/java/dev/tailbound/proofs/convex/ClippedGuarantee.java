package dev.tailbound.proofs.convex;

import dev.tailbound.core.online.Conversion;

/**
 * What {@link Conversion#clippedAnytime} promises with AdaGrad-norm if E‖g_t‖^p ≤ G^p, in terms of
 * λ_t = ln(2t(t + 1)/δ).
 */
public record ClippedGuarantee(double momentBound, double moment, double delta) {
  /** Returns the clip level τ_t = G·(t/λ_t)^(1/p). */
  public double clipLevel(long t) {
    return momentBound * Math.pow(t / confidence(t), 1 / moment);
  }

  /**
   * Returns the bound on the gap after t rounds with unit weights, which holds at every t at once.
   */
  public double gap(double diameter, long t) {
    return (moment + 4.6)
        * momentBound
        * diameter
        * Math.pow(confidence(t) / t, (moment - 1) / moment);
  }

  private double confidence(long t) {
    return Math.log(2.0 * t * (t + 1.0) / delta);
  }
}
