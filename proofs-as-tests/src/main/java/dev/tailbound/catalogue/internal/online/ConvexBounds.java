package dev.tailbound.catalogue.internal.online;

import dev.tailbound.proofs.reference.Vectors;

/**
 * The bounds that claims and campaigns share with the tests against Coq. Those of a conversion with
 * α_t = t are on A_T·gap − M_T, and take the first gradient's norm G_1 and a sum N_T of squared
 * noise.
 */
public final class ConvexBounds {
  private static final double ROOT_TWO = Math.sqrt(2);

  private ConvexBounds() {}

  /** Takes the sum of the squared losses, or of the hints' squared errors. */
  public static double adaGradRegret(double diameter, double squares) {
    return diameter * Math.sqrt(2 * squares);
  }

  public static double coinBettingRegret(
      long rounds, double lossBound, double wealth, double distance, double lossSquares) {
    double n = rounds + 1.0;
    double logarithm = Math.log1p(Math.PI / 2 * Vectors.square(n * distance / wealth));
    return lossBound * (wealth + distance * Math.sqrt(n * logarithm))
        + distance * adaGradRegret(2, lossSquares);
  }

  /** For an F that is smooth on the domain. */
  public static double optimistic(
      long rounds, double smoothness, double diameter, double firstSlope, double noiseSquares) {
    double drift = 2 * smoothness * diameter * Math.sqrt(rounds - 1.0);
    return ROOT_TWO * diameter * (firstSlope + drift + Math.sqrt(noiseSquares));
  }

  /** For an F that is convex and smooth everywhere. */
  public static double optimisticFast(
      double smoothness, double diameter, double firstSlope, double noiseSquares) {
    return diameter
        * (4 * smoothness * diameter + ROOT_TWO * (firstSlope + Math.sqrt(noiseSquares)));
  }

  public static double lookAhead(
      double smoothness, double diameter, double firstSlope, double noiseSquares) {
    return (3 * ROOT_TWO + 2 * Math.sqrt(6)) * smoothness * diameter * diameter
        + 3 / ROOT_TWO * diameter * (firstSlope + Math.sqrt(noiseSquares));
  }

  /** Takes the scale c·D, z_0 and Z_T − z_0, and leaves out the gain (c − 2)·D·√Z_T. */
  public static double accelerated(
      double smoothness, double scale, double firstSum, double squares, double noiseSquares) {
    double logarithm = Math.log1p(squares / firstSum);
    return scale
        * (Math.sqrt(firstSum)
            + smoothness * scale * logarithm / 2
            + Math.sqrt(logarithm * noiseSquares));
  }

  /**
   * Returns what the noise term M_t stays below at all t at once, with probability 1 − δ.
   *
   * @param spread b·D, where b bounds the noise or the gradients
   * @param weightSquares Σ_{i≤t} α_i²
   */
  public static double noiseMargin(double spread, long t, double weightSquares, double delta) {
    return spread * Math.sqrt(2 * Math.log(t * (t + 1.0) / delta) * weightSquares);
  }

  /** Bounds T·gap − M_T for classic averaging with hints, where rough is G_1 + √N_T. */
  public static double hinted(double smoothness, double diameter, double rough) {
    return diameter
        * ((3 / ROOT_TWO + Math.sqrt(6)) * smoothness * diameter + 3 / ROOT_TWO * rough);
  }

  /** The same, if the learner's t-th move is at most κ/√t. */
  public static double hintedStable(
      long rounds, double smoothness, double diameter, double kappa, double rough) {
    return ROOT_TWO
        * diameter
        * (rough + smoothness * kappa * Math.sqrt(1 + Math.log((double) rounds)));
  }

  /** Bounds the accelerated method's mean gap, for c = 2 and z_0 = 1. */
  public static double acceleratedMean(
      long rounds, double smoothness, double diameter, double g, double sigma) {
    double log = acceleratedLog(rounds, g);
    return 2
        * diameter
        * (2 * (1 + smoothness * diameter * log) / (rounds * (rounds + 1.0))
            + sigma * Math.sqrt(log / rounds));
  }

  /** The same without smoothness. */
  public static double acceleratedRoughMean(long rounds, double diameter, double g) {
    return (Math.sqrt(8.0 / 3) + 2 * Math.sqrt(acceleratedLog(rounds, g)))
        * diameter
        * g
        / Math.sqrt((double) rounds);
  }

  private static double acceleratedLog(long rounds, double g) {
    return Math.log1p(g * g * rounds * (rounds + 1.0) * (rounds + 2.0) / 6);
  }
}
