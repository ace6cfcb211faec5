package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Settings;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.qual.Primal;

/**
 * What the steps of a run are held to.
 *
 * @param reference the update that it says it makes, in the norm to judge it in
 * @param rounding of the run's own arrays
 */
public record Expectation(Reference reference, Rounding rounding) {
  Norm<double[]> norm() {
    return reference.norm();
  }

  Settings settings() {
    return reference.settings();
  }

  double eta(Step step) {
    return settings().schedule().rate(step.t());
  }

  /**
   * Bounds the rounding error of the new momentum, from the norms of its two terms. The first is
   * rounded with α, twice in the update, and as often in the check.
   */
  double momentumError(Step step) {
    int dimension = step.gradient().length;
    double clipped = Math.min(norm().dual(step.gradient()), settings().tau());
    return 6 * rounding.unit() * norm().dual(step.before().momentum())
        + rounding.ofNorm(dimension) * settings().alpha() * clipped
        + rounding.ofUnderflow(dimension);
  }

  double stepError(Step step) {
    return moveError(step.after().iterate(), eta(step));
  }

  /** Bounds the distance of a stored point from where a move of this length should have put it. */
  double moveError(double @Primal [] arrival, double length) {
    return 2 * rounding.unit() * norm().primal(arrival)
        + rounding.ofNorm(arrival.length) * length
        + rounding.ofUnderflow(arrival.length);
  }
}
