package dev.tailbound.proofs.internal.online;

/** The high-probability bounds that both the claims and long campaigns use. */
public final class ConvexBounds {
  private ConvexBounds() {}

  /**
   * Returns what the noise term M_t stays below at all t at once, with probability 1 − δ.
   *
   * @param spread b·D, where b bounds the noise or the gradients
   * @param weightSquares Σ_{i≤t} α_i²
   */
  public static double noiseMargin(double spread, long t, double weightSquares, double delta) {
    return spread * Math.sqrt(2 * Math.log(t * (t + 1.0) / delta) * weightSquares);
  }

  /** Returns τ_t = G·(t/λ_t)^(1/p). */
  public static double clipLevel(double momentBound, double moment, double delta, long t) {
    return momentBound * Math.pow(t / confidence(t, delta), 1 / moment);
  }

  /** Returns the clipped method's bound on the gap after T rounds with unit weights. */
  public static double clippedGap(
      double momentBound, double moment, double delta, double diameter, long t) {
    return (moment + 4.6)
        * momentBound
        * diameter
        * Math.pow(confidence(t, delta) / t, (moment - 1) / moment);
  }

  private static double confidence(long t, double delta) {
    return Math.log(2.0 * t * (t + 1.0) / delta);
  }
}
