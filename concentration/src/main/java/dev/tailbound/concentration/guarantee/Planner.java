package dev.tailbound.concentration.guarantee;

import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Settings;
import dev.tailbound.core.internal.common.Require;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;

/**
 * Chooses the settings of one method on one problem, for a guarantee that fails with probability at
 * most δ. A horizon T is a whole number held in a double, because many exceed 2^63.
 */
public final class Planner {
  /** Lets a τ that was printed to six digits be read back. */
  private static final double TAU_RESOLUTION = 1e-5;

  private final Method method;
  private final Assumptions assumptions;
  private final double delta;

  /** Gives ζ for each α. */
  private final DoubleUnaryOperator share;

  private final double weightDecay;

  private Planner(
      Method method,
      Assumptions assumptions,
      double delta,
      DoubleUnaryOperator share,
      double weightDecay) {
    this.share = share;
    this.weightDecay = weightDecay;
    this.method = method;
    this.assumptions = assumptions;
    this.delta = Require.probability("delta", delta);
    double rho = assumptions.hessianLipschitz();
    Require.that(method == Method.NSGD || Double.isFinite(rho), "rho", rho, "finite for nigt");
  }

  /** Takes δ in (0, 1). */
  public static Planner of(Method method, Assumptions assumptions, double delta) {
    return new Planner(method, assumptions, delta, alpha -> 0, 0);
  }

  /** Plans for {@link NormalizedSgd#withNesterov}, which at most doubles K. */
  public Planner withNesterov() {
    requireAlgorithm1("Nesterov momentum");
    return new Planner(method, assumptions, delta, alpha -> alpha, weightDecay);
  }

  /** Plans for {@link NormalizedSgd#withGradientShare}. Lion has ζ = 1 − β₁/β₂. */
  public Planner withGradientShare(double zeta) {
    Require.that(zeta >= 0 && zeta <= 1, "the gradient's share", zeta, "in [0, 1]");
    requireAlgorithm1("a gradient's share");
    return new Planner(method, assumptions, delta, alpha -> zeta, weightDecay);
  }

  /**
   * Plans for {@link NormalizedSgd#withWeightDecay}. With a positive one, the gradient need not
   * become small, and {@link Guarantee#stationarityBound} is what holds.
   */
  public Planner withWeightDecay(double lambda) {
    requireAlgorithm1("weight decay");
    // The sum turns −0 into 0, whose inverse bounds no η.
    return new Planner(
        method, assumptions, delta, share, Require.nonNegative("the weight decay", lambda) + 0.0);
  }

  void requireAlgorithm1(String addition) {
    if (method != Method.NSGD) {
      throw new IllegalArgumentException("no theorem covers nigt with " + addition);
    }
  }

  /**
   * Returns the paper's schedules. For Algorithm 1 they are α = b/T^(p/(3p − 2)) and η = s/T^((2p −
   * 1)/(3p − 2)). For Algorithm 2 they are α = b/T^(2p/(5p − 3)) and η = s/T^((3p − 1)/(5p − 3)).
   *
   * @throws IllegalArgumentException if b is so large that α exceeds 1
   */
  public Plan plan(double steps, double b, double s) {
    double largest = method.alphaDivisor(assumptions.moment(), requireSteps(steps));
    Require.positive("b", b);
    Require.that(b <= largest, "b", b, "at most " + largest + " for alpha to be at most 1");
    Require.positive("s", s);
    return withRates(steps, b / largest, s / method.etaDivisor(assumptions.moment(), steps));
  }

  /** Returns the plan whose b and s minimise {@link Guarantee#stationarityBound}. */
  public Plan tuned(double steps, Constants constants) {
    return new Tuning(this, requireSteps(steps), constants).best();
  }

  /**
   * Returns the plan with this α in (0, 1] and this η &gt; 0. The theorems hold for any, if η times
   * the weight decay is at most 1.
   */
  public Plan withRates(double steps, double alpha, double eta) {
    requireSteps(steps);
    Require.that(alpha > 0 && alpha <= 1, "alpha", alpha, "in (0, 1]");
    Require.positive("eta", eta);
    Require.that(eta <= 1 / weightDecay, "eta", eta, "at most 1 over the weight decay");
    return new Plan(this, steps, alpha, eta, null);
  }

  /**
   * Returns the plan with the α and η of these settings.
   *
   * @throws IllegalArgumentException if η varies, or τ is not G/α^(1/p) to five digits
   */
  public Plan withSettings(double steps, Settings settings) {
    OptionalDouble eta = settings.schedule().constantRate();
    if (eta.isEmpty()) {
      throw new IllegalArgumentException("the theorems need a constant eta; use Schedule.constant");
    }
    Plan plan = withRates(steps, settings.alpha(), eta.getAsDouble());
    Require.that(
        Math.abs(settings.tau() / plan.tau() - 1) < TAU_RESOLUTION,
        "tau",
        settings.tau(),
        (assumptions.chi() == 1 && assumptions.clipMomentBound() == assumptions.momentBound()
                ? "G/alpha^(1/p) = "
                : "S/(chi*alpha)^(1/p) = ")
            + plan.tau());
    return plan;
  }

  /** Returns the {@link Horizon} from which {@link Guarantee#stationarityBound} is below ε. */
  public double horizon(double epsilon, Constants constants, double b, double s) {
    return Horizon.of(
        epsilon,
        steps ->
            b > method.alphaDivisor(assumptions.moment(), steps)
                    || s / method.etaDivisor(assumptions.moment(), steps) > 1 / weightDecay
                ? Double.POSITIVE_INFINITY
                : plan(steps, b, s).guarantee(constants).stationarityBound());
  }

  /** Returns the same {@link Horizon}, with the best b and s for each T. */
  public double tunedHorizon(double epsilon, Constants constants) {
    return Horizon.of(
        epsilon, steps -> tuned(steps, constants).guarantee(constants).stationarityBound());
  }

  public Method method() {
    return method;
  }

  public Assumptions assumptions() {
    return assumptions;
  }

  public double delta() {
    return delta;
  }

  public double weightDecay() {
    return weightDecay;
  }

  double gradientShare(double alpha) {
    return share.applyAsDouble(alpha);
  }

  private static double requireSteps(double steps) {
    return Require.that(
        steps >= 1 && steps <= Horizon.LONGEST && steps == Math.rint(steps),
        "the number of steps",
        steps,
        "a whole number from 1 to 1e100");
  }
}
