package dev.tailbound.concentration.guarantee;

import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Primal;

/** The settings of a run of T steps that the theorems cover. */
public final class Plan {
  private final Planner planner;
  private final double steps;
  private final double alpha;
  private final double eta;

  Plan(Planner planner, double steps, double alpha, double eta) {
    this.planner = planner;
    this.steps = steps;
    this.alpha = alpha;
    this.eta = eta;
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

  public double eta() {
    return eta;
  }

  /** Returns τ = G/α^(1/p). */
  public double tau() {
    return planner.assumptions().momentBound() / Math.pow(alpha, 1 / moment());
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
    return Settings.ofAlpha(Schedule.constant(eta), alpha, tau());
  }

  /**
   * Starts the planned run at a copy of the point.
   *
   * @throws IllegalArgumentException if the norm is less smooth than the plan assumes
   */
  public <V> MomentumRun<V> start(Norm<V> norm, @Primal V point) {
    double assumed = planner.assumptions().smoothnessConstant();
    double actual = planner.assumptions().in(norm).smoothnessConstant();
    Require.that(
        actual <= assumed, "the norm's C", actual, "at most the " + assumed + " of Assumptions.in");
    return planner.method().start(norm, settings(), point);
  }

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
