package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Horizon;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.Curve;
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
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A problem and a plan on which a theorem can fail. */
record TheoremInstance(Problem problem, Plan plan) {
  /** How far below the starting gradient each bound is put. */
  private static final double MARGIN = 0.99;

  /** The default run's δ. It needs 80 trials where 0.05 needs 346, and the bounds are tighter. */
  static final double QUICK_DELTA = 0.2;

  /** The δ of runs in several dimensions, whose steps cost more. It needs 26 trials. */
  static final double HEAVY_DELTA = 0.5;

  private static final Noise SKEWED = Noise.pareto(2.5, 0.1).times(0.4);

  /** Returns a ramp on the line, under skewed noise of finite variance. */
  static TheoremInstance ramp(Method method, Constants constants, double delta, Kernel kernel) {
    Ramp ramp = Ramp.suiting(method);
    Problem problem = onLine(ramp, ramp.knee, SKEWED, kernel);

    return informative(problem, Planner.of(method, assumptions(problem, 2), delta), constants);
  }

  /**
   * Returns a ramp along (3, 4, 5, …) in l_a, where C = 1/(a − 1), under noise of infinite
   * variance.
   */
  static TheoremInstance heavy(Method method, int dimension, double primalExponent, Kernel kernel) {
    Ramp ramp = Ramp.suiting(method);
    Norm<double[]> norm = Norm.lp(Space.doubles(kernel), primalExponent);
    double @Dual [] c =
        norm.space().of(IntStream.range(3, 3 + dimension).asDoubleStream().toArray());
    norm.space().scale(c, 1 / norm.dual(c));
    double @Primal [] start = Vectors.times(ramp.knee, Vectors.direction(norm, c));
    Problem problem =
        Problem.additive(
            Objective.ridge(ramp, c, norm), start, Noise.pareto(1.95, 0.1).times(0.03));
    return informative(
        problem, Planner.of(method, assumptions(problem, 1.9), HEAVY_DELTA), Constants.SHARP);
  }

  private static Assumptions assumptions(Problem problem, double moment) {
    return Validation.planner(problem, Method.NSGD, moment, QUICK_DELTA).assumptions();
  }

  /** Returns a run that is just long enough to cross the {@link Terrace}, which is not convex. */
  static TheoremInstance terrace(Method method, Kernel kernel) {
    Terrace terrace = new Terrace();
    Problem problem = onLine(terrace, 0, SKEWED, kernel);
    // The run cannot get further than this, so the gap need not reach the infimum.
    double gap = terrace.value(0) - terrace.value(Terrace.LENGTH);
    Assumptions given =
        Assumptions.of(2, problem.momentBound(2), terrace.bound(2), gap)
            .withHessianLipschitz(terrace.bound(3));
    Planner planner = Planner.of(method, given, QUICK_DELTA);
    Plan rates = atErrorLevel(planner, 1e6, Constants.SHARP);
    Plan plan =
        planner.withRates(Math.floor(Terrace.LENGTH / rates.eta()), rates.alpha(), rates.eta());
    return new TheoremInstance(problem, plan);
  }

  private static Problem onLine(Curve curve, double start, Noise noise, Kernel kernel) {
    Space<double[]> space = Space.doubles(kernel);
    return Problem.additive(
        Objective.separable(curve, 1, Norm.euclidean(space)), space.of(start), noise);
  }

  /**
   * Finds the shortest run in which every bound is below the starting gradient, 1. The corollary's
   * is the hardest. It fixes E, and with it a threshold that the momentum exceeds after burn-in.
   */
  private static TheoremInstance informative(
      Problem problem, Planner planner, Constants constants) {
    double steps =
        Horizon.of(
            MARGIN,
            t -> {
              Guarantee guarantee = atErrorLevel(planner, t, constants).guarantee(constants);
              return Math.max(
                  guarantee.averageGradientBound(),
                  guarantee.witnessBound().orElse(Double.POSITIVE_INFINITY));
            });
    return new TheoremInstance(problem, atErrorLevel(planner, steps, constants));
  }

  /** Splits E between drift and noise in the proportion that gives the longest step. */
  private static Plan atErrorLevel(Planner planner, double steps, Constants constants) {
    double level = MARGIN * MARGIN / (constants == Constants.SHARP ? 6 : 14);
    double power = 1 / (1 - 1 / planner.assumptions().moment());
    double lagPower = planner.method() == Method.NSGD ? 1 : 0.5;
    double drift = level * lagPower / (lagPower + power);
    // K and β barely depend on so small an α.
    Guarantee unitLag = planner.withRates(steps, 1e-6, 1e-6).guarantee(constants);
    double alpha =
        Math.pow((level - drift) / (planner.assumptions().momentBound() * unitLag.k()), power);
    return planner.withRates(steps, alpha, alpha * Math.pow(drift / unitLag.drift(), lagPower));
  }

  /**
   * Returns F = 0 under rare spikes, with p = 1.5 and G = 1. Unclipped, one spike alone would put
   * the momentum 1 beyond its bound, and about every other trial has one.
   */
  static TheoremInstance spikes(Method method, Constants constants, Kernel kernel) {
    // Any positive number bounds L and the gap.
    Assumptions given = Assumptions.of(1.5, 1, 1e-9, 1).withHessianLipschitz(0);
    Plan plan =
        Planner.of(method, given, 0.05).withRates(constants == Constants.SHARP ? 200 : 1e4, 0.5, 1);
    double spike = (plan.guarantee(constants).momentumErrorBound() + 1) / plan.alpha();
    // The spike gives π·M^p of the moment, and the value that centres it less than √π times that.
    double alone = Math.pow(spike, -1.5);
    Noise noise = Noise.twoPoint(spike, alone / (1 + 2 * Math.sqrt(alone)));

    return new TheoremInstance(onLine(new Flat(), 0, noise, kernel), plan);
  }

  private static final class Flat implements Curve {
    @Override
    public double value(double x) {
      return 0;
    }

    @Override
    public double slope(double x) {
      return 0;
    }

    @Override
    public double curvature(double x) {
      return 0;
    }

    @Override
    public double bound(int order) {
      return 0;
    }

    @Override
    public double infimum() {
      return 0;
    }
  }

  /** Returns the shipped optimiser against the plan's bounds, each as the change leaves it. */
  Validation shipped(Constants constants, UnaryOperator<Bound> change) {
    return against(
        start -> plan.planner().method().start(problem.objective().norm(), plan.settings(), start),
        constants,
        change);
  }

  /** Returns the same for the reference with a mistake. */
  Validation mistaken(Mistake mistake, Constants constants, UnaryOperator<Bound> change) {
    Reference right =
        Reference.of(plan.planner().method(), problem.objective().norm(), plan.settings());
    return against(mistake.in(right)::start, constants, change);
  }

  private Validation against(
      Validation.OptimizerFactory optimizers, Constants constants, UnaryOperator<Bound> change) {
    Validation validation = Validation.of(problem, optimizers, (long) plan.steps());
    for (TheoremPart part : TheoremPart.values()) {
      validation = validation.bound(change.apply(part.bound(problem, plan, constants)));
    }
    return validation;
  }
}
