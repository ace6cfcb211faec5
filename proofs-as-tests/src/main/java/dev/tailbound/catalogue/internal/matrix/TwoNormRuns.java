package dev.tailbound.catalogue.internal.matrix;

import dev.tailbound.catalogue.internal.pathwise.Cubic;
import dev.tailbound.catalogue.internal.theorem.Ramp;
import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Horizon;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.TheoremPart;
import dev.tailbound.proofs.Validation;
import dev.tailbound.proofs.reference.Mistake;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Collections;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;

/**
 * Problems with infinite variance on which the two-norm bounds say something, and plans for them.
 */
record TwoNormRuns(Problem problem, Plan plan) {
  /** It takes 26 trials to show this δ. */
  private static final double DELTA = 0.5;

  /** How far below what standing still scores each bound is put. */
  private static final double MARGIN = 0.98;

  private static final double MOMENT = 1.9;

  /** Returns a ramp along (1, …, 1), in the norm of a single block. */
  private static Problem ramp(Layout layout, Kernel kernel) {
    Norm<double[]> norm = layout.parts().get(0).norm(Space.doubles(kernel));
    double @Dual [] c = layout.fit(Collections.nCopies(layout.dimension(), 1.0));
    norm.space().scale(c, 1 / norm.dual(c));
    double @Primal [] start = Vectors.direction(norm, c);
    norm.space().scale(start, 1 / Vectors.pair(c, start));
    return Problem.inRandomEntries(
        Objective.ridge(Ramp.CORNERED, c, norm), start, Noise.pareto(1.95, 0.1).times(0.02));
  }

  /** Returns the shortest run whose bound on the average is informative. */
  static TwoNormRuns tuned(Layout layout, UnaryOperator<Planner> additions, Kernel kernel) {
    Problem problem = ramp(layout, kernel);
    Planner planner =
        additions.apply(Validation.plannerWithL2Clip(problem, Method.NSGD, MOMENT, DELTA));
    return new TwoNormRuns(
        problem, planner.tuned(planner.tunedHorizon(MARGIN, Constants.SHARP), Constants.SHARP));
  }

  /**
   * Returns that run under warm-up and a cosine decay, lengthened until its bound is informative.
   */
  TwoNormRuns scheduled() {
    for (double steps = plan.steps(); ; steps = Math.ceil(1.2 * steps)) {
      Plan longer =
          plan.planner()
              .tuned(steps, Constants.SHARP)
              .withSchedule(
                  Schedule.constant(1).warmUp(100).cosineDecay((long) (0.8 * steps), (long) steps));
      if (longer.guarantee(Constants.SHARP).stationarityBound() < MARGIN) {
        return new TwoNormRuns(problem, longer);
      }
    }
  }

  /**
   * Returns a run whose threshold θ is below the alignment ω, so that F must fall after the
   * burn-in. A whole one lasts until the witness's bound is informative, and another for two
   * burn-ins.
   */
  static TwoNormRuns descending(Layout layout, boolean whole, Kernel kernel) {
    Problem problem = ramp(layout, kernel);
    Planner planner = Validation.plannerWithL2Clip(problem, Method.NSGD, MOMENT, DELTA);
    Assumptions given = planner.assumptions();
    double omega = given.directionError().omega();
    double level = MARGIN * MARGIN / (4 / omega + (whole ? 2 : 0.5));
    DoubleFunction<Guarantee> at =
        steps -> {
          // K barely depends on so small an α. Noise takes two thirds of E, and drift the rest.
          Guarantee unitLag = planner.withRates(steps, 1e-6, 1e-6).guarantee(Constants.SHARP);
          double alpha =
              Math.pow(2 * level / (3 * given.momentBound() * unitLag.k()), MOMENT / (MOMENT - 1))
                  / given.chi();
          return planner
              .withRates(steps, alpha, alpha * level / (3 * unitLag.drift()))
              .guarantee(Constants.SHARP);
        };
    double steps =
        Horizon.of(
            MARGIN,
            t ->
                whole
                    ? at.apply(t).witnessBound().orElse(Double.POSITIVE_INFINITY)
                    : 2 * at.apply(t).burnIn() / t);
    return new TwoNormRuns(problem, at.apply(steps).plan());
  }

  /**
   * Returns F = 0 in l_∞ on 1,024 entries, with samples ±e_i and α = 1/1,024. The momentum's l_1
   * norm nears 0.53, which is beyond the bound that χ = 1 would give.
   */
  static Validation withoutChi(Kernel kernel) {
    int n = 1024;
    Norm<double[]> norm = Norm.lp(Space.doubles(kernel), Double.POSITIVE_INFINITY);
    Norm<double[]> clip = Norm.euclidean(norm.space());
    Problem problem =
        Problem.inRandomEntries(
            Objective.separable(new Cubic(0, 0, 0), n, norm),
            Vectors.zeros(n),
            Noise.twoPoint(1, 0.5));
    Plan plan =
        Planner.of(Method.NSGD, Assumptions.of(2, 1, 1e-9, 1).clippedIn(norm, clip, 1, 1), DELTA)
            .withRates(4 * n, 1.0 / n, 1e-9);
    return Validation.of(problem, start -> plan.start(norm, clip, start), 4L * n)
        .bound(TheoremPart.MOMENTUM.bound(problem, plan, Constants.SHARP));
  }

  Validation shipped(TheoremPart... parts) {
    return against(start -> plan.start(problem.objective().norm(), start), parts);
  }

  Validation mistaken(Mistake mistake, TheoremPart... parts) {
    Norm<double[]> norm = problem.objective().norm();
    NormalizedSgd<double[]> method =
        NormalizedSgd.of(norm, plan.settings())
            .withClipNorm(Norm.euclidean(norm.space()))
            .withGradientShare(plan.gradientShare());
    return against(mistake.in(Reference.of(method))::start, parts);
  }

  private Validation against(Validation.OptimizerFactory optimizers, TheoremPart... parts) {
    Validation validation = Validation.of(problem, optimizers, (long) plan.steps());
    for (TheoremPart part : parts) {
      validation = validation.bound(part.bound(problem, plan, Constants.SHARP));
    }
    return validation;
  }
}
