package dev.tailbound.proofs.internal.theorem;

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
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.claim.FailureRate;
import dev.tailbound.proofs.internal.problem.Curve;
import dev.tailbound.proofs.internal.problem.Ridge;
import dev.tailbound.proofs.internal.problem.Separable;
import dev.tailbound.proofs.internal.validate.Hypotheses;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Locale;

/**
 * A problem and a plan on which a theorem can fail.
 *
 * @param name tells the instances of one method apart
 * @param beatsStandingStill whether its bounds must be informative; if not, a mutant shows its
 *     worth
 */
record Instance(String name, Problem problem, Plan plan, long trials, boolean beatsStandingStill) {
  /** How far below the starting gradient each bound is put. */
  private static final double MARGIN = 0.99;

  /** The default run's δ. It needs 80 trials where 0.05 needs 346, and the bounds are tighter. */
  static final double QUICK_DELTA = 0.2;

  private static final Noise SKEWED = Noise.pareto(2.5, 0.1).times(0.4);

  /** Returns a ramp on the line, under skewed noise of finite variance. */
  static Instance ramp(Method method, Constants constants, double delta, Kernel kernel) {
    Ramp ramp = Ramp.suiting(method);
    Problem problem = onLine(ramp, ramp.knee, SKEWED, kernel);
    String name = "ramp, " + constants.name().toLowerCase(Locale.ROOT) + " plan, delta " + delta;
    return informative(
        name, problem, Planner.of(method, Hypotheses.of(problem, 2), delta), constants);
  }

  /** Returns a ramp in the plane, under noise of infinite variance, in l_1.5, where C = 2. */
  static Instance heavy(Method method, Kernel kernel) {
    Ramp ramp = Ramp.suiting(method);
    Norm<double[]> norm = Norm.lp(Space.doubles(kernel), 1.5);
    double @Dual [] c = norm.space().of(3, 4);
    norm.space().scale(c, 1 / norm.dual(c));
    double @Primal [] start = new double @Primal [2];
    norm.direction(c, start);
    norm.space().scale(start, ramp.knee);
    Problem problem =
        Problem.additive(new Ridge(ramp, c, norm), start, Noise.pareto(1.9, 0.1).times(0.03));
    Planner planner = Planner.of(method, Hypotheses.of(problem, 1.8), QUICK_DELTA);
    return informative("ramp in l_1.5, infinite variance", problem, planner, Constants.SHARP);
  }

  /** Returns a run that is just long enough to cross the {@link Terrace}, which is not convex. */
  static Instance terrace(Method method, Kernel kernel) {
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
    return new Instance("terrace", problem, plan, FailureRate.trialsToShow(QUICK_DELTA), true);
  }

  private static Problem onLine(Curve curve, double start, Noise noise, Kernel kernel) {
    Space<double[]> space = Space.doubles(kernel);
    return Problem.additive(new Separable(curve, 1, Norm.euclidean(space)), space.of(start), noise);
  }

  /**
   * Finds the shortest run in which every bound is below the starting gradient, 1. The corollary's
   * is the hardest. It fixes E, and with it a threshold that the momentum exceeds after burn-in.
   */
  private static Instance informative(
      String name, Problem problem, Planner planner, Constants constants) {
    double steps =
        Horizon.of(
            MARGIN,
            t -> {
              Guarantee guarantee = atErrorLevel(planner, t, constants).guarantee(constants);
              return Math.max(
                  guarantee.averageGradientBound(),
                  guarantee.witnessBound().orElse(Double.POSITIVE_INFINITY));
            });
    long trials = FailureRate.trialsToShow(planner.delta());
    return new Instance(name, problem, atErrorLevel(planner, steps, constants), trials, true);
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
  static Instance spikes(Method method, Constants constants, Kernel kernel) {
    // Any positive number bounds L and the gap.
    Assumptions given = Assumptions.of(1.5, 1, 1e-9, 1).withHessianLipschitz(0);
    Plan plan =
        Planner.of(method, given, 0.05).withRates(constants == Constants.SHARP ? 200 : 1e4, 0.5, 1);
    double spike = (plan.guarantee(constants).momentumErrorBound() + 1) / plan.alpha();
    // The spike gives π·M^p of the moment, and the value that centres it less than √π times that.
    double alone = Math.pow(spike, -1.5);
    Noise noise = Noise.twoPoint(spike, alone / (1 + 2 * Math.sqrt(alone)));

    String name = "spikes for the " + constants.name().toLowerCase(Locale.ROOT) + " K";
    return new Instance(
        name, onLine(new Flat(), 0, noise, kernel), plan, FailureRate.trialsToShow(0.05), false);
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

  Instance withTrials(long count) {
    return new Instance(name, problem, plan, count, beatsStandingStill);
  }
}
