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
}
