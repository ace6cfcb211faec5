package dev.tailbound.concentration.guarantee;

import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Primal;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The settings of a run of T steps that the theorems cover. */
public final class Plan {
  private final Planner planner;
  private final double steps;
  private final double alpha;
  private final double eta;

  private final @Nullable Schedule factors;
  private final @Nullable RateSums sums;

  Plan(Planner planner, double steps, double alpha, double eta, @Nullable Schedule factors) {
    this.planner = planner;
    this.steps = steps;
    this.alpha = alpha;
    this.eta = eta;
    this.factors = factors;
    this.sums = factors == null ? null : RateSums.of(factors, steps, 1 - alpha);
  }

  /**
   * Returns this plan of Algorithm 1 with η_t = η·f_t, as in {@code
   * Schedule.constant(1).warmUp(n)}. Averages are then weighted by η_t, and the output rule has no
   * bound.
   *
   * @param factors the f_t, in [0, 1] and not all 0
   * @throws IllegalArgumentException also if T exceeds 1e9
   */
  public Plan withSchedule(Schedule factors) {
    planner.requireAlgorithm1("a schedule");
    Plan plan = new Plan(planner, steps, alpha, eta, factors);
    if (plan.sums != null && plan.sums.total() == 0) {
      throw new IllegalArgumentException("the schedule never takes a step; lengthen the run");
    }
    return plan;
  }

  /** Returns the method, the assumptions and δ. */
  public Planner planner() {
    return planner;
  }

  /** Returns T, a whole number. */
  public double steps() {
    return steps;
  }

  public double alpha() {
    return alpha;
  }

  /** Returns 1 − α, which rounds to 1 for the tiniest α. */
  public double beta() {
    return 1 - alpha;
  }

  /** Returns the rate that the optimiser is given: the largest, under a schedule. */
  public double eta() {
    return eta;
  }

  /** Returns (1 + δ₁)·{@link #eta}, which is the η of every bound. */
  public double stepLength() {
    return (1 + planner.assumptions().directionError().excess()) * eta;
  }

  /** Returns ζ, which is α for Nesterov momentum and 0 for the plain kind. */
  public double gradientShare() {
    return planner.gradientShare(alpha);
  }

  /** Returns τ = S/(χα)^(1/p), which with one norm is G/α^(1/p). */
  public double tau() {
    Assumptions given = planner.assumptions();
    return given.clipMomentBound() / Math.pow(given.chi() * alpha, 1 / moment());
  }

  /**
   * Whether this is the paper's own setting: one norm, an exact direction, plain momentum, no
   * weight decay and no schedule. Only then do its constants apply.
   */
  public boolean asInThePaper() {
    ClipGeometry clip = planner.assumptions().clip();
    return clip.kind() == ClipGeometry.Kind.DUAL
        && clip.error().omega() == 1
        && gradientShare() == 0
        && planner.weightDecay() == 0
        && !scheduled();
  }

  /** Whether it comes from {@link #withSchedule}. */
  public boolean scheduled() {
    return factors != null;
  }

  /** Returns the sums over the first t steps, or null for a constant η. */
  @Nullable RateSums sums(double t) {
    return factors == null || t == steps ? sums : RateSums.of(factors, t, beta());
  }

  /** Returns the b that gives this α in {@link Planner#plan}. */
  public double b() {
    return alpha * planner.method().alphaDivisor(moment(), steps);
  }

  /** Returns the s that gives this η in {@link Planner#plan}. */
  public double s() {
    return eta * planner.method().etaDivisor(moment(), steps);
  }

  public Settings settings() {
    Schedule shape = factors;
    return Settings.ofAlpha(
        shape == null ? Schedule.constant(eta) : t -> eta * shape.rate(t), alpha, tau());
  }

  /**
   * Starts the planned run at a copy of the point.
   *
   * @throws IllegalArgumentException if the norm is less smooth than the plan assumes, or its Λ or
   *     its direction is worse; or if the point is outside the ball that a weight decay keeps, or
   *     so large that rounding would undo every step
   */
  public <V> MomentumRun<V> start(Norm<V> norm, @Primal V point) {
    return new PlanStart(this).start(norm, point);
  }

  /** Starts it with the clip norm of {@link Assumptions#clippedIn}, whose Λ is taken on trust. */
  public <V> MomentumRun<V> start(Norm<V> norm, Norm<V> clipNorm, @Primal V point) {
    return new PlanStart(this).start(norm, clipNorm, point);
  }

  /**
   * Returns what the theorems say.
   *
   * @throws IllegalArgumentException for {@link Constants#PAPER} and {@link Constants#SHARP_TAIL},
   *     unless the plan is {@link #asInThePaper}
   */
  public Guarantee guarantee(Constants constants) {
    return new Guarantee(this, constants);
  }

  /**
   * Returns Theorem 2 with the rounding of this space's precision and kernel.
   *
   * @param startNorm a bound on ‖w_1‖₂
   * @throws IllegalArgumentException unless the plan is for the paper's Algorithm 1 in l_2
   */
  public RoundedGuarantee rounded(
      Constants constants, Space<?> space, int dimension, double startNorm) {
    if (planner.method() != Method.NSGD
        || !asInThePaper()
        || planner.assumptions().smoothnessConstant() != 1) {
      throw new IllegalArgumentException(
          "rounding is bounded only for nsgd in l2, as the paper states it");
    }
    Require.atLeast("the dimension", dimension, 1);
    return new RoundedGuarantee(
        guarantee(constants),
        space,
        dimension,
        Require.nonNegative("the norm of the start", startNorm));
  }

  private double moment() {
    return planner.assumptions().moment();
  }

  @Override
  public String toString() {
    return planner.method()
        + ", T = "
        + steps
        + ", alpha = "
        + alpha
        + ", eta = "
        + eta
        + ", delta = "
        + planner.delta()
        + ", "
        + planner.assumptions();
  }
}
