package dev.tailbound.concentration.guarantee;

import dev.tailbound.core.Settings;
import dev.tailbound.core.internal.common.Require;
import java.util.OptionalDouble;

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

  private Planner(Method method, Assumptions assumptions, double delta) {
    this.method = method;
    this.assumptions = assumptions;
    this.delta = Require.probability("delta", delta);
    double rho = assumptions.hessianLipschitz();
    Require.that(method == Method.NSGD || Double.isFinite(rho), "rho", rho, "finite for nigt");
  }

  /** Takes δ in (0, 1). */
  public static Planner of(Method method, Assumptions assumptions, double delta) {
    return new Planner(method, assumptions, delta);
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

  /** Returns the plan whose b and s minimise the bound on the average gradient. */
  public Plan tuned(double steps, Constants constants) {
    return new Tuning(this, requireSteps(steps), constants).best();
  }

  /** Returns the plan with this α in (0, 1] and this η &gt; 0. The theorems hold for any. */
  public Plan withRates(double steps, double alpha, double eta) {
    return new Plan(
        this,
        requireSteps(steps),
        Require.that(alpha > 0 && alpha <= 1, "alpha", alpha, "in (0, 1]"),
        Require.positive("eta", eta));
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
        "G/alpha^(1/p) = " + plan.tau());
    return plan;
  }

  /** Returns the {@link Horizon} from which the bound on the average gradient is below ε. */
  public double horizon(double epsilon, Constants constants, double b, double s) {
    return Horizon.of(
        epsilon,
        steps ->
            b > method.alphaDivisor(assumptions.moment(), steps)
                ? Double.POSITIVE_INFINITY
                : plan(steps, b, s).guarantee(constants).averageGradientBound());
  }

  /** Returns the same {@link Horizon}, with the best b and s for each T. */
  public double tunedHorizon(double epsilon, Constants constants) {
    return Horizon.of(
        epsilon, steps -> tuned(steps, constants).guarantee(constants).averageGradientBound());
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

  private static double requireSteps(double steps) {
    return Require.that(
        steps >= 1 && steps <= Horizon.LONGEST && steps == Math.rint(steps),
        "the number of steps",
        steps,
        "a whole number from 1 to 1e100");
  }
}
