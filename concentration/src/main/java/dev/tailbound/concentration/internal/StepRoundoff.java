package dev.tailbound.concentration.internal;

import dev.tailbound.core.Space;

/**
 * What rounding does to the Euclidean step of Algorithm 1; docs/formal.md has the proof's scope.
 *
 * @param unit the unit roundoff u
 * @param minNormal the least normal number N
 * @param ofNorm the relative error r of a computed norm
 */
public record StepRoundoff(double dimension, double unit, double minNormal, double ofNorm) {
  public static StepRoundoff of(Space<?> space, int dimension) {
    // The scalar kernel adds in doubles, whatever the arrays hold.
    double ofSums = space.kernel().name().equals("scalar") ? 0x1p-53 : space.unitRoundoff();
    return new StepRoundoff(
        dimension, space.unitRoundoff(), space.minNormal(), ofNorm(dimension, ofSums));
  }

  /** A kernel adds blocks of 4,096 terms, and then chunks of 65,536. */
  public static double ofNorm(double dimension, double unit) {
    return (Math.min(dimension, 4096) + dimension / 65_536 + 20) * unit;
  }

  /** Returns ε_m, or ∞ if the errors could outgrow the momentum's decay. */
  public double momentum(double alpha, double tau) {
    double once = 3 * unit * tau + (2 * ofNorm + 6 * unit) * alpha * tau + 5 * underflow();
    return 3 * unit < alpha ? once / (1 - 3 * unit / alpha) : Double.POSITIVE_INFINITY;
  }

  /** Returns ε_w, or ∞ if the errors could compound without limit. */
  public double iterate(double steps, double eta, double startNorm) {
    double once =
        unit * (startNorm + eta * steps) + (2 * ofNorm + 5 * unit) * eta + 3 * underflow();
    return unit * steps < 1 ? once / (1 - unit * steps) : Double.POSITIVE_INFINITY;
  }

  /** Returns the most that a step of this length adds to one entry. */
  public double longestMove(double eta) {
    return (1 + 2 * ofNorm + 5 * unit) * eta + 2 * (unit * minNormal);
  }

  /** In doubles u·N is half the least number, so it is never formed alone, and is rounded up. */
  private double underflow() {
    return Math.nextUp(unit * Math.sqrt(dimension) * minNormal);
  }
}
