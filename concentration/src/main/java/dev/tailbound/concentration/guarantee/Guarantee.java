package dev.tailbound.concentration.guarantee;

import dev.tailbound.concentration.internal.SharpConstants;
import dev.tailbound.core.internal.common.Require;
import java.util.OptionalDouble;

/**
 * What the theorems say of a planned run. With probability at least 1 − δ, all these bounds hold
 * together. Gradients are measured in the dual norm and taken at the iterate w_t, also for
 * Algorithm 2, where the paper prints x_t.
 */
public final class Guarantee {
  private final Plan plan;
  private final Constants constants;
  private final Assumptions given;
  private final double k;
  private final double drift;
  private final double errorLevel;

  Guarantee(Plan plan, Constants constants) {
    this.plan = plan;
    this.constants = constants;
    this.given = plan.planner().assumptions();
    this.k = constants == Constants.PAPER ? paperK(plan) : sharpK(plan);
    this.drift = driftOf(plan, constants == Constants.SHARP);
    this.errorLevel =
        drift + given.momentBound() * k * Math.pow(plan.alpha(), 1 - 1 / given.moment());
  }

  private static double paperK(Plan plan) {
    double c = plan.planner().assumptions().smoothnessConstant();
    double d = Math.log(3 * plan.steps()) - Math.log(plan.planner().delta());
    return 10 * (plan.planner().method() == Method.NSGD ? c : 1) * d + 4 * Math.sqrt(c * d) + 1;
  }

  private static double sharpK(Plan plan) {
    double c = plan.planner().assumptions().smoothnessConstant();
    double p = plan.planner().assumptions().moment();
    double x = Math.log(2 * plan.steps()) - Math.log(plan.planner().delta());
    double range = (1 + Math.pow(plan.alpha(), 1 / p)) * x / 3;
    double variance = Math.sqrt(2 * c * Math.min(c, 4) * x / (2 - plan.alpha()));
    return range + variance + SharpConstants.clipBias(p);
  }

  private static double driftOf(Plan plan, boolean sharp) {
    Assumptions given = plan.planner().assumptions();
    double lag = plan.eta() / plan.alpha();
    return plan.planner().method() == Method.NSGD
        ? (sharp ? plan.beta() : 1) * given.gradientLipschitz() * lag
        : (sharp ? plan.beta() / 2 : 1) * given.hessianLipschitz() * lag * lag;
  }

  public Plan plan() {
    return plan;
  }

  /** Returns K; see {@link Constants}. */
  public double k() {
    return k;
  }

  /** Returns A, the momentum's error from averaging gradients of earlier points. */
  public double drift() {
    return drift;
  }

  /** Returns E = A + G·K·α^(1 − 1/p). */
  public double errorLevel() {
    return errorLevel;
  }

  /** Returns the paper's Z = E·T^γ. */
  public double z() {
    return errorLevel * Math.pow(plan.steps(), plan.planner().method().rate(given.moment()));
  }

  /** Returns max(0, log(G/E)/α), after which the momentum has forgotten m_0 = 0. */
  public double burnIn() {
    return Math.max(0, Math.log(given.momentBound() / errorLevel) / plan.alpha());
  }

  /** Returns t_0, the first step at or after the burn-in. It may exceed T. */
  public double firstStep() {
    return Math.max(1, Math.ceil(burnIn()));
  }

  /** Theorems 2 and 5: bounds (1/T)·Σ‖∇F(w_t)‖ by Δ/(ηT) + Lη/2 + 2Gβ/(αT) + 2E. */
  public double averageGradientBound() {
    return averageGradientBound(plan.steps());
  }

  /** Bounds the average over the first t ≤ T steps: the same sum, with t in place of T. */
  public double averageGradientBound(double t) {
    requireStep(t);
    return given.gap() / (plan.eta() * t)
        + stepError() / 2
        + 2 * given.momentBound() * plan.beta() / (plan.alpha() * t)
        + 2 * errorLevel;
  }

  /** Whether the bound on the average gradient is below G, which bounds every gradient anyway. */
  public boolean informative() {
    return averageGradientBound() < given.momentBound();
  }

  /** Theorems 3 and 6: bounds ‖m_t − ∇F(w_t)‖ by 2E, for t_0 ≤ t ≤ T. */
  public double momentumErrorBound() {
    return 2 * errorLevel;
  }

  /** Bounds ‖m_t − ∇F(w_t)‖ by β^t·G + E, at any step t ≤ T. */
  public double momentumErrorBound(double t) {
    requireStep(t);
    return Math.exp(t * Math.log1p(-plan.alpha())) * given.momentBound() + errorLevel;
  }

  /** Returns the θ of Theorems 3 and 6: from t_0 on, a step with ‖m_t‖ ≥ θ lowers F. */
  public double descentThreshold() {
    return (constants == Constants.SHARP ? 4 : 12) * errorLevel + stepError();
  }

  /**
   * Returns the least that such a step lowers F by: η‖m_t‖/2, and 4ηE more under the paper's θ.
   *
   * @throws IllegalArgumentException if the momentum is below the threshold
   */
  public double descent(double momentumNorm) {
    Require.that(
        momentumNorm >= descentThreshold(),
        "the momentum's norm",
        momentumNorm,
        "at least the descent threshold");
    return plan.eta() * (momentumNorm / 2 + (constants == Constants.SHARP ? 0 : 4 * errorLevel));
  }

  /** Bounds ‖∇F(w_t)‖ by θ + 2E, at a step from t_0 on with ‖m_t‖ &lt; θ. */
  public double smallMomentumBound() {
    return descentThreshold() + momentumErrorBound();
  }

  /**
   * Bounds the gradient at the answer of {@link SmallestMomentum} by H = (Δ + Gη(t_0 − 1))/(η(T −
   * t_0 + 1)) + 4E + Lη/2. Empty if the burn-in outlasts the run.
   */
  public OptionalDouble outputBound() {
    double skipped = firstStep() - 1;
    if (skipped >= plan.steps()) {
      return OptionalDouble.empty();
    }
    double available = given.gap() / plan.eta() + given.momentBound() * skipped;
    return OptionalDouble.of(
        available / (plan.steps() - skipped) + 4 * errorLevel + stepError() / 2);
  }

  /**
   * Corollaries 4 and 7: F(w_T) ≤ F(ŵ) for a point ŵ whose gradient is at most max(θ + 2E, H). It
   * is the last iterate from t_0 on with ‖m_t‖ &lt; θ or, if there is none, the answer of {@link
   * SmallestMomentum}. Empty if the burn-in outlasts the run.
   */
  public OptionalDouble witnessBound() {
    OptionalDouble output = outputBound();
    return output.isEmpty()
        ? output
        : OptionalDouble.of(Math.max(smallMomentumBound(), output.getAsDouble()));
  }

  /** Returns Lη, the most that one step changes the gradient by. */
  private double stepError() {
    return given.gradientLipschitz() * plan.eta();
  }

  private void requireStep(double t) {
    Require.that(t >= 1 && t <= plan.steps(), "the step", t, "from 1 to T");
  }
}
