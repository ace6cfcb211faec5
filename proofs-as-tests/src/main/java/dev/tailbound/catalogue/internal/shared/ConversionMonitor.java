package dev.tailbound.catalogue.internal.shared;

import dev.tailbound.catalogue.internal.online.Accelerated;
import dev.tailbound.catalogue.internal.online.AnytimeConversion;
import dev.tailbound.catalogue.internal.online.ConversionRules;
import dev.tailbound.catalogue.internal.online.OnlineToBatch;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.ClaimResult;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * A conversion's run on a convex objective, whose first rounds are checked against the pathwise
 * bound at u = w_1. With the noise term, the regret is that of the true gradients:
 *
 * <pre>A_T·(F(x_T) − F(u)) ≤ Σ α_t·⟨∇F(q_t), w_t − u⟩ + Σ A_t·(F(y_t) − F(q_t)),</pre>
 *
 * where q_t is the query, and only the accelerated method has the last sum.
 */
public final class ConversionMonitor<V> implements Optimizer<V> {
  private final Space<V> space;
  private final ConversionRun<V> run;
  private final Weights weights;
  private final Objective objective;
  private final ClaimInfo info;
  private final boolean accelerated;
  private final long checked;
  private final Evidence evidence = new Evidence();
  private final double @Primal [] u;
  private final double valueAtU;
  private double total;
  private double right;
  private double terms;

  /** Takes the id of the method's claim, and a run that has not begun. */
  public ConversionMonitor(
      String claim,
      Space<V> space,
      ConversionRun<V> run,
      Weights weights,
      Objective objective,
      long checked) {
    this.space = space;
    this.run = run;
    this.weights = weights;
    this.objective = objective;
    this.accelerated = claim.equals(Accelerated.INFO.id());
    this.info =
        accelerated
            ? Accelerated.INFO
            : claim.equals(OnlineToBatch.INFO.id()) ? OnlineToBatch.INFO : AnytimeConversion.INFO;
    this.checked = checked;
    this.u = space.toDoubles(run.query());
    this.valueAtU = objective.value(u);
  }

  @Override
  public void step(@Dual V gradient) {
    long before = run.rounds();
    if (before >= checked) {
      run.step(gradient);
      return;
    }
    double @Primal [] query = space.toDoubles(run.query());
    double @Primal [] w = space.toDoubles(run.learnerPoint());
    run.step(gradient);
    if (run.rounds() > before) {
      examine(run.rounds(), query, w, space.toDoubles(run.iterate()));
    }
  }

  private void examine(
      long t, double @Primal [] query, double @Primal [] w, double @Primal [] answer) {
    double alpha = weights.at(t);
    double value = objective.value(answer);
    double @Dual [] slope = Vectors.zeros(u.length);
    objective.gradient(query, slope);
    total += alpha;
    right += alpha * Vectors.pair(slope, w, u);
    right += accelerated ? total * (value - objective.value(query)) : 0;

    // For losses that are not negative, the rows' gradients have a mean norm of at most √(2d·L·F).
    double largest = Math.max(Math.max(value, valueAtU), objective.value(query));
    double reach = Vectors.norm(w) + Vectors.norm(query) + Vectors.norm(answer) + Vectors.norm(u);
    double moved = reach * Math.sqrt(2 * u.length * objective.gradientLipschitz() * largest);
    terms += total * (largest + moved);
    double rounding = 16 * space.unitRoundoff() + objective.roundings() * Rounding.DOUBLE.unit();
    // A run that has overflowed is reported as diverged, and refutes nothing.
    if (Double.isFinite(terms)) {
      evidence
          .at(t)
          .atMost(ConversionRules.PATHWISE, total * (value - valueAtU), right, rounding * terms);
    }
  }

  public ClaimResult result() {
    return evidence.ofOneRun(info, Math.min(checked, run.rounds()));
  }

  @Override
  public @Primal V query() {
    return run.query();
  }

  @Override
  public @Primal V iterate() {
    return run.iterate();
  }
}
