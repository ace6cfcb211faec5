package dev.tailbound.proofs.internal.shared.conform;

import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Space;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** An optimiser of either precision, taking doubles. */
public record WidenedOptimizer<V>(Space<V> space, Optimizer<V> run) implements Optimizer<double[]> {
  @Override
  public double @Primal [] query() {
    return space.toDoubles(run.query());
  }

  @Override
  public void step(double @Dual [] gradient) {
    run.step(space.of(gradient));
  }

  @Override
  public double @Primal [] iterate() {
    return space.toDoubles(run.iterate());
  }
}
