package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Settings;
import dev.tailbound.proofs.internal.claim.Rounding;
import dev.tailbound.qual.Primal;

/**
 * The update that a run says it makes.
 *
 * @param norm the norm to judge it in, in doubles
 * @param transported whether it is Algorithm 2, and not Algorithm 1
 * @param rounding of the run's own arrays
 */
public record Update(
    Norm<double[]> norm, Settings settings, boolean transported, Rounding rounding) {

  /** Returns how many step lengths the query lies ahead of the iterate. */
  public double lead() {
    return transported ? settings.beta() / settings.alpha() : 0;
  }

  /**
   * Bounds the rounding error of one new momentum, from the norms of its two terms. The first is
   * rounded with α, twice in the update, and as often in the check.
   */
  public double momentumError(int dimension, double previous, double clipped) {
    return 6 * rounding.unit() * previous
        + rounding.ofNorm(dimension) * settings.alpha() * clipped
        + rounding.ofUnderflow(dimension);
  }

  /** Bounds the distance of a stored point from where a move of this length should have put it. */
  public double moveError(double @Primal [] arrival, double length) {
    return 2 * rounding.unit() * norm.primal(arrival)
        + rounding.ofNorm(arrival.length) * length
        + rounding.ofUnderflow(arrival.length);
  }
}
