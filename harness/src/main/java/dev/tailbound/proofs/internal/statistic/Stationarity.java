package dev.tailbound.proofs.internal.statistic;

import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.core.Schedule;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.Step;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * The η_t-weighted average of ‖∇F(w_t)‖ + λ·⟨∇F(w_t), w_t⟩; see {@link
 * Guarantee#stationarityBound()}.
 */
public final class Stationarity implements Statistic.Tracker {
  private final Objective objective;
  private final Schedule schedule;
  private final double lambda;
  private final double @Dual [] gradient;
  private double latest;
  private double total;
  private double weight;

  public Stationarity(Plan plan, Objective objective) {
    this.objective = objective;
    this.schedule = plan.settings().schedule();
    this.lambda = lambda(plan);
    this.gradient = new double @Dual [objective.dimension()];
  }

  /** Returns λ. */
  public static double lambda(Plan plan) {
    return plan.planner().weightDecay() * plan.eta() / plan.stepLength();
  }

  /** Whether it is anything but the average gradient. */
  public static boolean differs(Plan plan) {
    return plan.scheduled() || plan.planner().weightDecay() > 0;
  }

  public static String name(Plan plan) {
    return (plan.scheduled() ? "weighted" : "average")
        + (plan.planner().weightDecay() > 0 ? " Frank-Wolfe gap" : " gradient");
  }

  /** Returns λ·⟨∇F(w), w⟩. */
  public double pull(double @Primal [] w) {
    if (lambda == 0) {
      return 0;
    }
    objective.gradient(w, gradient);
    return lambda * objective.norm().space().pair(gradient, w);
  }

  @Override
  public void observe(Step step, Statistic.Norms norms) {
    double eta = schedule.rate(step.t());
    latest = norms.gradient() + pull(step.before().iterate());
    total += eta * latest;
    weight += eta;
  }

  /** Takes the sums so far from a caller that does not show it every step. */
  public void catchUp(double weightedSum, double sumOfWeights) {
    total = weightedSum;
    weight = sumOfWeights;
  }

  @Override
  public double value() {
    return weight == 0 ? latest : total / weight;
  }
}
