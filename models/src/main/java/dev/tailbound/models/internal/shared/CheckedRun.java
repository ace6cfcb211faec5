package dev.tailbound.models.internal.shared;

import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Step;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.function.Consumer;

/** A run, some {@link Stretches} of whose steps a monitor examines. */
public final class CheckedRun<V> implements Optimizer<V> {
  private static final int FEWEST_CHECKED = 4;
  private static final int MOST_CHECKED = 256;

  /** Rows, entries and parameters in all the passes that the default affords. */
  private static final double WORK = 2e7;

  private final Space<V> space;
  private final MomentumRun<V> run;
  private final Consumer<Step> monitor;
  private final Stretches examined;

  /** Examines {@code checked} of the run's steps, or all if it has no more. */
  public CheckedRun(
      Space<V> space, MomentumRun<V> run, Consumer<Step> monitor, long steps, long checked) {
    this.space = space;
    this.run = run;
    this.monitor = monitor;
    this.examined = new Stretches(steps, checked);
  }

  /** Returns how many steps to examine, given that each takes several passes over the data. */
  public static long affordable(LinearModel model) {
    double pass = model.design().nonZeros() + 10.0 * model.data().rows() + 10.0 * model.dimension();
    return (long) Math.max(FEWEST_CHECKED, Math.min(MOST_CHECKED, WORK / pass));
  }

  @Override
  public void step(@Dual V gradient) {
    if (examined.pick(run.steps())) {
      monitor.accept(Step.take(space, run, gradient));
    } else {
      run.step(gradient);
    }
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
