package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Space;
import dev.tailbound.core.SparseRun;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** The state of a momentum method between two steps, copied into doubles. */
public final class Snapshot {
  public final double @Primal [] query;
  public final double @Primal [] iterate;
  public final double @Dual [] momentum;

  public Snapshot(double @Primal [] query, double @Primal [] iterate, double @Dual [] momentum) {
    this.query = query;
    this.iterate = iterate;
    this.momentum = momentum;
  }

  public static <V> Snapshot of(Space<V> space, MomentumRun<V> run) {
    return new Snapshot(
        space.toDoubles(run.query()),
        space.toDoubles(run.iterate()),
        space.toDoubles(run.momentum()));
  }

  public static Snapshot of(SparseRun<?> run) {
    int n = run.dimension();
    Snapshot copy =
        new Snapshot(new double @Primal [n], new double @Primal [n], new double @Dual [n]);
    for (int i = 0; i < n; i++) {
      copy.query[i] = run.query(i);
      copy.iterate[i] = run.iterate(i);
      copy.momentum[i] = run.momentum(i);
    }
    return copy;
  }

  public static Snapshot atStart(double @Primal [] start) {
    return new Snapshot(start, start, new double @Dual [start.length]);
  }
}
