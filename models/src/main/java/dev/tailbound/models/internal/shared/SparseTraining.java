package dev.tailbound.models.internal.shared;

import dev.tailbound.core.NonFiniteGradientException;
import dev.tailbound.core.Space;
import dev.tailbound.core.SparseRun;
import dev.tailbound.proofs.Step;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * {@link DenseTraining} by sparse steps, each of which costs as much as its batch has non-zeros.
 */
public final class SparseTraining<V> {
  private final DenseTraining plan;
  private final Space<V> space;
  private final SparseRun<V> run;
  private int[] indices = new int[0];
  private @Dual V values;
  private int count;

  public SparseTraining(DenseTraining plan, Space<V> space, SparseRun<V> run) {
    this.plan = plan;
    this.space = space;
    this.run = run;
    this.values = space.zeros(0);
  }

  /** Takes all steps, shows the monitor {@code checked} of them, and returns the iterate. */
  public double @Primal [] run(Consumer<Step> monitor, long checked, LongConsumer progress) {
    Batches batches = new Batches(plan.model().data().rows(), plan.seed());
    Stretches examined = new Stretches(plan.steps(), checked);
    int[] rows = new int[plan.batch()];
    for (long t = 1; t <= plan.steps(); t++) {
      batches.next(rows);
      takeGradient(rows);
      if (examined.pick(t - 1)) {
        Step.State before = Step.State.of(run);
        step();
        monitor.accept(new Step(t, before, denseGradient(), Step.State.of(run)));
      } else {
        step();
      }
      DenseTraining.report(progress, t);
    }
    return plan.requireFiniteLoss(Step.State.of(run).iterate());
  }

  /** Lists the rows' gradients one after another, since a step adds up repeated indices. */
  private void takeGradient(int[] rows) {
    SparseRows z = plan.model().design();
    int needed = 0;
    for (int row : rows) {
      needed += z.end(row) - z.start(row);
    }
    if (needed > indices.length) {
      indices = new int[needed];
      values = space.zeros(needed);
    }
    count = 0;
    for (int row : rows) {
      double product = 0;
      for (int k = z.start(row); k < z.end(row); k++) {
        product += z.value(k) * run.query(z.column(k));
      }
      double weight = plan.model().slope(row, product) / rows.length;
      for (int k = z.start(row); k < z.end(row); k++) {
        indices[count] = z.column(k);
        space.set(values, count++, weight * z.value(k));
      }
    }
  }

  private void step() {
    try {
      run.step(indices, values, count);
    } catch (NonFiniteGradientException | ArithmeticException e) {
      throw new DenseTraining.Diverged(run.steps() + 1);
    }
  }

  private double @Dual [] denseGradient() {
    double @Dual [] gradient = new double @Dual [run.dimension()];
    for (int k = 0; k < count; k++) {
      gradient[indices[k]] += space.get(values, k);
    }
    return gradient;
  }
}
