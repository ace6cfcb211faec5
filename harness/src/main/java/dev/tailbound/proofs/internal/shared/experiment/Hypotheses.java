package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.core.Norm;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.Validation;

/** What the theorems need to know of a problem. */
public final class Hypotheses {

  private Hypotheses() {}

  public static Assumptions of(Problem problem, double moment) {
    return of(problem, moment, false);
  }

  public static Assumptions of(Problem problem, double moment, boolean clipsInL2) {
    Objective objective = problem.objective();
    double gap = objective.value(problem.start()) - objective.infimum();
    if (gap == 0) {
      throw new IllegalArgumentException(
          "the start already attains the infimum, as it does if every target is the same, so there is nothing to bound; choose another problem");
    }
    double bound = problem.momentBound(moment);
    double ofClip = clipsInL2 ? problem.euclideanMomentBound(moment) : bound;
    if (Double.isInfinite(ofClip)) {
      throw new IllegalArgumentException(
          "the theorems need a finite G with E‖∇f‖^p ≤ G^p at every point, and this problem has none, as a quadratic has none; validate a bound of your own on it");
    }
    // With no G of its own, a problem has Λ·S, to which the largest double is lowered.
    Assumptions given =
        Assumptions.of(
                moment, Math.min(bound, Double.MAX_VALUE), objective.gradientLipschitz(), gap)
            .withHessianLipschitz(objective.hessianLipschitz());
    return clipsInL2
        ? given.clippedInL2(objective.norm(), objective.dimension(), ofClip)
        : given.in(objective.norm());
  }

  /**
   * Starts the plan's algorithm. The paper's own takes C on trust, so that a false one can show.
   */
  public static Validation.OptimizerFactory optimizers(Problem problem, Plan plan) {
    Norm<double[]> norm = problem.objective().norm();
    return start ->
        plan.asInThePaper()
            ? plan.planner().method().start(norm, plan.settings(), start)
            : plan.start(norm, start);
  }

  /** Returns ‖∇F(w_1)‖, which is what standing still achieves. */
  public static double startingGradient(Problem problem) {
    return Statistic.AVERAGE_GRADIENT.standingStill(problem);
  }
}
