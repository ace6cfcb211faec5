package dev.tailbound.bench;

import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Space;
import dev.tailbound.core.SparseRun;
import dev.tailbound.qual.Dual;
import java.util.SplittableRandom;

/** Tailbound's sparse steps. Each also reads the query at its indices, as a gradient would. */
final class SparseSteps<V> implements Stepper {
  /** Enough that the timed steps range over the whole dimension, and not over a cached part. */
  private static final int INDEX_SETS = 1 << 15;

  private final Space<V> space;
  private final SparseRun<V> run;
  private final @Dual V values;
  private final double[] read = new double[Work.NON_ZEROS];
  private int[][] indexSets = new int[1][Work.NON_ZEROS];
  private int next;

  SparseSteps(Space<V> space, Work work) {
    Norm<V> norm = Norm.euclidean(space);
    this.space = space;
    this.values = space.zeros(Work.NON_ZEROS);
    this.run =
        work.method().endsWith("nigt")
            ? Nigt.of(norm, work.settings(Work.ETA)).startSparse(space.zeros(work.dimension()))
            : NormalizedSgd.of(norm, work.settings(Work.ETA))
                .startSparse(space.zeros(work.dimension()));
  }

  @Override
  public void load(double[] gradient) {
    for (int i = 0, k = 0; i < gradient.length; i++) {
      if (gradient[i] != 0) {
        indexSets[0][k] = i;
        space.set(values, k++, gradient[i]);
      }
    }
  }

  @Override
  public void prepareForTiming() {
    SplittableRandom random = new SplittableRandom(1);
    indexSets = new int[INDEX_SETS][Work.NON_ZEROS];
    for (int[] indices : indexSets) {
      for (int k = 0; k < indices.length; k++) {
        indices[k] = random.nextInt(run.dimension());
      }
    }
  }

  @Override
  public void step() {
    int[] indices = indexSets[next];
    next = (next + 1) % indexSets.length;
    for (int k = 0; k < indices.length; k++) {
      read[k] = run.query(indices[k]);
    }
    run.step(indices, values, indices.length);
  }

  @Override
  public double query(int index) {
    return run.query(index);
  }
}
