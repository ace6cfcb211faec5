package dev.tailbound.concentration.guarantee;

import dev.tailbound.core.DirectionError;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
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
   *     its direction is worse; or if the point is outside the ball that a weight decay keeps
   */
  public <V> MomentumRun<V> start(Norm<V> norm, @Primal V point) {
    ClipGeometry assumed = planner.assumptions().clip();
    if (assumed.kind() == ClipGeometry.Kind.OTHER) {
      throw new IllegalArgumentException("this plan clips in a norm of its own; pass that too");
    }
    if (assumed.kind() == ClipGeometry.Kind.DUAL) {
      return start(norm, norm, point);
    }
    double ratio = ClipGeometry.ratioToEuclidean(norm, norm.space().dimension(point));
    Require.that(
        ratio <= assumed.ratio(),
        "the norm's lpRadius",
        ratio,
        "at most the " + assumed.ratio() + " assumed");
    return start(norm, Norm.euclidean(norm.space()), point);
  }

  /** Starts it with the clip norm of {@link Assumptions#clippedIn}, whose Λ is taken on trust. */
  public <V> MomentumRun<V> start(Norm<V> norm, Norm<V> clipNorm, @Primal V point) {
    ClipGeometry assumed = planner.assumptions().clip();
    double actual = ClipGeometry.smoothnessOf(clipNorm);
    Require.that(
        actual <= assumed.smoothness(),
        "the norm's C",
        actual,
        "at most the " + assumed.smoothness() + " of Assumptions.in");
    DirectionError error = norm.directionError();
    if (error.excess() != assumed.error().excess()
        || error.shortfall() > assumed.error().shortfall()) {
      throw new IllegalArgumentException(
          "the plan assumes " + assumed.error() + ", but the norm has " + error);
    }
    if (planner.method() == Method.NIGT) {
      return Nigt.of(norm, settings()).withClipNorm(clipNorm).start(point);
    }
    if (planner.weightDecay() > 0) {
      double radius = (1 + error.excess()) / planner.weightDecay();
      double size = norm.primal(point);
      Require.that(
          size <= radius,
          "the norm of the start",
          size,
          "at most " + radius + " under this weight decay");
    }
    return NormalizedSgd.of(norm, settings())
        .withClipNorm(clipNorm)
        .withGradientShare(gradientShare())
        .withWeightDecay(planner.weightDecay())
        .start(point);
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
