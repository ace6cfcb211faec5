package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Statistic;

/** What the theorems need to know of a problem. */
public final class Hypotheses {

  private Hypotheses() {}

  public static Assumptions of(Problem problem, double moment) {
    Objective objective = problem.objective();
    double gap = objective.value(problem.start()) - objective.infimum();
    if (gap == 0) {
      throw new IllegalArgumentException(
          "the start already attains the infimum, as it does if every target is the same, so there is nothing to bound; choose another problem");
    }
    double bound = problem.momentBound(moment);
    if (Double.isInfinite(bound)) {
      throw new IllegalArgumentException(
          "the theorems need a finite G with E‖∇f‖^p ≤ G^p at every point, and this problem has none, as a quadratic has none; validate a bound of your own on it");
    }
    return Assumptions.of(moment, bound, objective.gradientLipschitz(), gap)
        .withHessianLipschitz(objective.hessianLipschitz())
        .in(objective.norm());
  }

  /** Returns ‖∇F(w_1)‖, which is what standing still achieves. */
  public static double startingGradient(Problem problem) {
    return Statistic.AVERAGE_GRADIENT.standingStill(problem);
  }
}
