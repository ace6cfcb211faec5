package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.proofs.CostlyProblem;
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
    double largestNoise = Double.POSITIVE_INFINITY;
    double largest = Double.POSITIVE_INFINITY;
    if (problem instanceof AdditiveProblem additive) {
      largestNoise = largest(additive.noise());
      largest = problem.objective().gradientBound() + largestNoise;
    } else if (problem instanceof CostlyProblem costly) {
      largest = costly.largestGradient();
      largestNoise = 2 * largest;
    }
    return new GradientLaw(
        moment, problem.momentBound(moment), problem.noiseMoment(moment), largest, largestNoise);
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
