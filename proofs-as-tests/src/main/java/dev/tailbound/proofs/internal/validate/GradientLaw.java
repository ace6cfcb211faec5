package dev.tailbound.proofs.internal.validate;

import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.problem.AdditiveProblem;
import dev.tailbound.proofs.internal.problem.ScaledNoise;
import dev.tailbound.proofs.internal.problem.TwoPointNoise;

/**
 * What is known of a problem's gradients g and their noise ξ, at every point.
 *
 * @param gradientMoment G, with E‖g‖^p ≤ G^p
 * @param noiseMoment σ, with E‖ξ‖^p ≤ σ^p
 * @param largestGradient a bound on ‖g‖, or ∞
 * @param largestNoise a bound on ‖ξ‖, or ∞
 */
record GradientLaw(
    double moment,
    double gradientMoment,
    double noiseMoment,
    double largestGradient,
    double largestNoise) {
  static GradientLaw of(Problem problem, double moment) {
    double bound = problem.momentBound(moment);
    if (problem instanceof AdditiveProblem additive) {
      double sigma = Math.pow(additive.noise().absoluteMoment(moment), 1 / moment);
      double largest = largest(additive.noise());
      return new GradientLaw(
          moment, bound, sigma, problem.objective().gradientBound() + largest, largest);
    }
    // Centring cannot raise a second moment, and at most doubles any other norm.
    double largest =
        problem instanceof DataProblem data ? data.largestGradient() : Double.POSITIVE_INFINITY;
    return new GradientLaw(moment, bound, moment == 2 ? bound : 2 * bound, largest, 2 * largest);
  }

  private static double largest(Noise noise) {
    if (noise instanceof ScaledNoise scaled) {
      return scaled.factor() == 0 ? 0 : scaled.factor() * largest(scaled.noise());
    }
    return noise instanceof TwoPointNoise two
        ? Math.max(Math.abs(two.spike()), Math.abs(two.usual()))
        : Double.POSITIVE_INFINITY;
  }
}
