package dev.tailbound.concentration.guarantee;

import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.internal.common.Require;
import java.util.OptionalDouble;

/**
 * What the theorems say of a planned run. With probability at least 1 − δ, all these bounds hold
 * together. Gradients are measured in the dual norm and taken at the iterate w_t, also for
 * Algorithm 2, where the paper prints x_t.
 *
 * <p>The formulas below are for a plan {@link Plan#asInThePaper}, and docs/muon.md has the general
 * ones. In those, the vector u_t whose direction is taken stands for m_t, and {@link
 * MomentumRun#alignment} for ‖m_t‖.
 */
public final class Guarantee {
  private final Plan plan;
  private final Assumptions given;
  private final boolean sharp;
  private final double eta;
  private final double omega;
  private final boolean decays;
  private final double k;
  private final double averageK;
  private final double drift;
  private final double errorLevel;

  Guarantee(Plan plan, Constants constants) {
    this.plan = plan;
    this.given = plan.planner().assumptions();
    this.sharp = constants == Constants.SHARP || constants == Constants.LOG_FREE;
    if (!sharp && !plan.asInThePaper()) {
      throw new IllegalArgumentException(
          "the paper's constants need one norm, an exact direction, plain momentum, no weight decay and no schedule; use the sharp ones");
    }
    this.eta = plan.stepLength();
    this.omega = given.directionError().omega();
    this.decays = plan.planner().weightDecay() > 0;
    NoiseConstants noise = new NoiseConstants(plan);
    double delta = plan.planner().delta();
    double alone = constants == Constants.PAPER ? noise.paper() : noise.atEveryStep(delta);
    boolean averages =
        constants == Constants.LOG_FREE && plan.gradientShare() == 0 && !plan.scheduled();
    this.averageK = averages ? Math.min(alone, noise.onAverage(delta)) : alone;
    this.k = averageK < alone ? noise.atEveryStep(delta / 2) : alone;
    double lag = (decays ? 2 : 1) * eta / plan.alpha();
    this.drift =
        plan.planner().method() == Method.NSGD
            ? (sharp ? plan.beta() : 1) * given.gradientLipschitz() * lag
            : (sharp ? plan.beta() / 2 : 1) * given.hessianLipschitz() * lag * lag;
    this.errorLevel = drift + noise(given, plan, k);
  }

  private static double noise(Assumptions given, Plan plan, double k) {
    return given.momentBound() * k * Math.pow(given.chi() * plan.alpha(), 1 - 1 / given.moment());
  }

  public Plan plan() {
    return plan;
  }

  /** Returns K; see {@link Constants}. */
  public double k() {
    return k;
  }

  /**
   * Returns the K in the bound on the average, which differs only for {@link Constants#LOG_FREE}.
   */
  public double averageK() {
    return averageK;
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

  /**
   * Theorems 2 and 5: bounds (1/T)·Σ‖∇F(w_t)‖ by Δ/(ηT) + Lη/2 + 2Gβ/(αT) + 2E. It is ∞ under
   * weight decay.
   */
  public double averageGradientBound() {
    return averageGradientBound(plan.steps());
  }

  /** Bounds the average over the first t ≤ T steps: the same sum, with t in place of T. */
  public double averageGradientBound(double t) {
    double bound = stationarityBound(t);
    return decays ? Double.POSITIVE_INFINITY : bound;
  }

  /**
   * Bounds the average of ‖∇F(w_t)‖ + λ·⟨∇F(w_t), w_t⟩, where λ is the weight decay over 1 + δ₁.
   * That is λ times the Frank-Wolfe gap on the ball of radius 1/λ. With no decay it is {@link
   * #averageGradientBound()}.
   */
  public double stationarityBound() {
    return stationarityBound(plan.steps());
  }

  /** Bounds that average over the first t ≤ T steps. It is ∞ until a schedule first moves. */
  public double stationarityBound(double t) {
    requireStep(t);
    RateSums sums = plan.sums(t);
    if (sums != null && sums.total() == 0) {
      return Double.POSITIVE_INFINITY;
    }
    double errors = 1 + omega;
    double forgetting =
        sums == null
            ? errors * given.momentBound() * plan.beta() / (plan.alpha() * t)
            : errors * given.momentBound() * sums.remembered() / sums.total();
    double sum =
        given.gap() / (eta * (sums == null ? t : sums.total()))
            + (decays ? 2 : 0.5) * stepError() * (sums == null ? 1 : sums.squares())
            + forgetting
            + errors * (t == plan.steps() ? drift + averageNoise() : errorLevel);
    return decays ? sum + (1 - omega) * given.momentBound() : sum / omega;
  }

  /** Whether {@link #stationarityBound()} is below G, which bounds every gradient anyway. */
  public boolean informative() {
    return stationarityBound() < given.momentBound();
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

  /**
   * Returns the θ of Theorems 3 and 6: from t_0 on, a step with ‖m_t‖ ≥ θ lowers F. It is ∞ under
   * weight decay.
   */
  public double descentThreshold() {
    return decays ? Double.POSITIVE_INFINITY : (sharp ? 4 : 12) * errorLevel + stepError();
  }

  /**
   * Returns the least that such a step lowers F by: η‖m_t‖/2, and 4ηE more under the paper's θ. A
   * schedule's factor multiplies it.
   *
   * @throws IllegalArgumentException if the momentum is below the threshold
   */
  public double descent(double momentumNorm) {
    Require.that(
        momentumNorm >= descentThreshold(),
        "the momentum's norm",
        momentumNorm,
        "at least the descent threshold");
    return eta * (momentumNorm / 2 + (sharp ? 0 : 4 * errorLevel));
  }

  /** Bounds ‖∇F(w_t)‖ by θ + 2E, at a step from t_0 on with ‖m_t‖ &lt; θ. */
  public double smallMomentumBound() {
    return descentThreshold() / omega + momentumErrorBound();
  }

  /**
   * Bounds the gradient at the answer of {@link SmallestMomentum} by H = (Δ + Gη(t_0 − 1))/(η(T −
   * t_0 + 1)) + 4E + Lη/2. Empty if the burn-in outlasts the run, and under weight decay or a
   * schedule.
   */
  public OptionalDouble outputBound() {
    double skipped = firstStep() - 1;
    if (skipped >= plan.steps() || decays || plan.scheduled()) {
      return OptionalDouble.empty();
    }
    double available = given.gap() / eta + given.momentBound() * skipped;
    return OptionalDouble.of(
        (available / (plan.steps() - skipped) + 2 * (1 + omega) * errorLevel + stepError() / 2)
            / omega);
  }

  /**
   * Corollaries 4 and 7: F(w_T) ≤ F(ŵ) for a point ŵ whose gradient is at most max(θ + 2E, H). It
   * is the last iterate from t_0 on with ‖m_t‖ &lt; θ or, if there is none, the answer of {@link
   * SmallestMomentum}. Empty if {@link #outputBound} is.
   *
   * <p>Outside the paper's setting the statement is F(w_{T+1}) ≤ F(ŵ), for the iterate after that
   * last one, whose gradient may be Lη larger.
   */
  public OptionalDouble witnessBound() {
    OptionalDouble output = outputBound();
    return output.isEmpty()
        ? output
        : OptionalDouble.of(
            Math.max(
                smallMomentumBound() + (plan.asInThePaper() ? 0 : stepError()),
                output.getAsDouble()));
  }

  double averageNoise() {
    return noise(given, plan, averageK);
  }

  /** Returns Lη, the most that one step changes the gradient by. */
  private double stepError() {
    return given.gradientLipschitz() * eta;
  }

  private void requireStep(double t) {
    Require.that(t >= 1 && t <= plan.steps(), "the step", t, "from 1 to T");
  }
}
