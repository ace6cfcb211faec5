package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.catalogue.internal.pathwise.Cubic;
import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.SharedRuns;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.TheoremPart;
import dev.tailbound.proofs.Validation;
import java.util.List;
import java.util.function.DoubleFunction;
import net.jqwik.api.Arbitraries;

/**
 * Theorems 2 and 5 with K̄ for K, under the hypotheses of {@link SharpTheorem}. They need only the
 * average of the momentum's noise, which concentrates, so K̄ does not grow with log T.
 *
 * <p>The result is derived in this project; docs/guarantees.md states it. With α = 1, samples of ±1
 * reach 1/K̄ of the bound on the noise, which nears 0.8. A run that just reaches the foot of a ramp
 * reaches about as much of the whole bound.
 */
public final class LogFreeTheorem {
  private static final double DELTA = TheoremInstance.HEAVY_DELTA;
  private static final Constants FORM = Constants.LOG_FREE;

  /** K̄ worked independently, for δ = 0.05. */
  private record Worked(
      double steps, double moment, double alpha, double c, double chi, double k) {}

  private static final List<Worked> WORKED =
      List.of(
          new Worked(1e6, 2, 1e-3, 1, 1, 1.043194534),
          new Worked(1e6, 2, 1e-3, 2, 1, 1.758638968),
          new Worked(1e6, 2, 1e-3, 10, 1, 4.879545674),
          new Worked(1e4, 1.5, 0.01, 2, 1, 2.133668524),
          new Worked(1e8, 2, 1e-5, 1, 64, 1.021320313));

  private LogFreeTheorem() {}

  public static Claim claim(Method method) {
    String id = TheoremPart.AVERAGE.id(method, FORM);
    ClaimInfo info =
        ClaimInfo.holds(
                id, PaperTheorem.statement(method, TheoremPart.AVERAGE, 4) + ", with no log T")
            .provedAs(id.replaceAll("[-:]", "_"), "");
    ClaimInfo sampled = info.by(CheckedBy.SHIPPED_CODE, CheckedBy.MONTE_CARLO);
    return worked(info, method)
        .and(composed(info, method))
        .and(Claim.ofRuns(sampled, signs(method, 1)).mutant("75% of K̄", signs(method, 0.75)))
        .and(Claim.ofRuns(sampled, ramp(method, 1)).mutant("75% of the bound", ramp(method, 0.75)))
        .and(Claim.ofRuns(sampled, heavy(method, 1.5)))
        .and(Claim.ofRuns(sampled, heavy(method, Double.POSITIVE_INFINITY)));
  }

  private static Claim worked(ClaimInfo info, Method method) {
    DoubleFunction<Claim.Check<Worked>> at =
        delta ->
            (worked, evidence) -> {
              Norm<double[]> clip = Norm.lp(Space.doubles(), 1 + 1 / worked.c());
              Assumptions given =
                  Assumptions.of(worked.moment(), 1, 1, 1)
                      .withHessianLipschitz(1)
                      .clippedIn(clip, clip, Math.sqrt(worked.chi()), 1);
              Plan plan =
                  Planner.of(method, given, delta).withRates(worked.steps(), worked.alpha(), 1e-9);
              evidence.equal(
                  "K̄ = its reference value, to nine places",
                  plan.guarantee(FORM).averageK(),
                  worked.k(),
                  0.5e-9);
            };
    return Claim.<Worked>forAll(info, Arbitraries.<Worked>of(WORKED), at.apply(0.05))
        .including(WORKED)
        .cases(WORKED.size())
        .mutant("δ is not split between the two events", at.apply(0.1));
  }

  /** The other bounds must hold on the same event, which leaves them half of δ. */
  private static Claim composed(ClaimInfo info, Method method) {
    return Claim.<Plan>forAll(
            info,
            GeneratedPlans.of(method),
            (plan, evidence) -> {
              Planner planner = plan.planner();
              Guarantee free = plan.guarantee(FORM);
              Guarantee sharp = plan.guarantee(Constants.SHARP);
              Planner halved = Planner.of(method, planner.assumptions(), planner.delta() / 2);
              double everyStep =
                  free.averageK() < sharp.k()
                      ? GeneratedPlans.under(halved, plan).guarantee(Constants.SHARP).k()
                      : sharp.k();
              evidence.equal(
                  "K at every step = K*(δ/2) if K̄ < K*, and otherwise K*", free.k(), everyStep);
              double saved =
                  2
                      * (sharp.errorLevel() - sharp.drift())
                      * Math.max(0, 1 - free.averageK() / sharp.k());
              evidence.equal(
                  "the bound = the sharp one, with min(K̄, K*) for K",
                  free.averageGradientBound(),
                  sharp.averageGradientBound() - saved,
                  Rounding.DOUBLE.ofTerms(sharp.averageGradientBound(), sharp.errorLevel()));
            })
        .cases(200);
  }

  /** With F = 0 the momentum's error is its noise. Standing still does not lower that. */
  private static SharedRuns signs(Method method, double share) {
    return SharedRuns.of(
        "samples of ±1",
        kernel -> {
          Space<double[]> space = Space.doubles(kernel);
          Objective flat = Objective.separable(new Cubic(0, 0, 0), 1, Norm.euclidean(space));
          Plan plan =
              Planner.of(method, Assumptions.of(2, 1, 1e-9, 1).withHessianLipschitz(0), DELTA)
                  .withRates(5000, 1, 1e-9);
          Statistic noise =
              Statistic.average("average noise", (step, norms) -> norms.momentumError());
          return Validation.of(
                  Problem.additive(flat, space.zeros(1), Noise.twoPoint(1, 0.5)),
                  start -> plan.start(flat.norm(), start),
                  5000)
              .bound(
                  Bound.withProbability(
                      "G·K̄·√α", noise, share * plan.guarantee(FORM).averageK(), DELTA));
        });
  }

  /** Starts 1 above the knee, and takes steps that add up to the distance to the foot. */
  private static SharedRuns ramp(Method method, double share) {
    return SharedRuns.of(
        "a run to the foot of a ramp",
        kernel -> {
          Ramp ramp = Ramp.suiting(method);
          Problem problem =
              TheoremInstance.onLine(ramp, ramp.knee + 1, TheoremInstance.SKEWED, kernel);
          int steps = 40_000;
          Plan plan =
              Validation.planner(problem, method, 2, DELTA)
                  .withRates(steps, 2e-3, (ramp.knee + 1) / steps);
          Bound bound = TheoremPart.AVERAGE.bound(problem, plan, FORM);
          return Validation.of(
                  problem, start -> plan.start(problem.objective().norm(), start), steps)
              .bound(
                  Bound.withProbability(
                      bound.id(), bound.statistic(), share * bound.value(), DELTA));
        });
  }

  private static SharedRuns heavy(Method method, double primalExponent) {
    boolean twoNorms = Double.isInfinite(primalExponent);
    return SharedRuns.of(
        "infinite variance, " + (twoNorms ? "l_∞ with a clip in l_2" : "l_" + primalExponent),
        kernel -> {
          Problem problem = TheoremInstance.heavyProblem(method, 2, primalExponent, kernel);
          Planner planner =
              twoNorms
                  ? Validation.plannerWithL2Clip(problem, method, 1.9, DELTA)
                  : Validation.planner(problem, method, 1.9, DELTA);
          Plan plan = planner.tuned(planner.tunedHorizon(0.8, FORM), FORM);
          return Validation.of(
                  problem,
                  start -> plan.start(problem.objective().norm(), start),
                  (long) plan.steps())
              .bound(TheoremPart.AVERAGE.bound(problem, plan, FORM));
        });
  }
}
