package dev.tailbound.models.internal.shared;

import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Space;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** The training loop. Gradients are summed in doubles, and then rounded to the run's precision. */
public record DenseTraining(LinearModel model, int batch, long steps, long seed) {
  private static final int STEPS_PER_REPORT = 64;

  /** The run has left the range of its numbers. */
  public static final class Diverged extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    Diverged(long step) {
      super("the run diverged by step " + step);
    }
  }

  /**
   * Returns the largest scale of steps and gradients, and the reciprocal of the smallest. It leaves
   * room for a run to move through many orders of magnitude, and for a loss to square them.
   */
  public static double range(Space<?> space) {
    return space.precision().equals("float") ? 1e25 : 1e120;
  }

  /** Takes all steps, tells {@code progress} the count now and then, and returns the iterate. */
  public <V> double @Primal [] run(Space<V> space, Optimizer<V> optimizer, LongConsumer progress) {
    int dimension = model.dimension();
    Batches batches = new Batches(model.data().rows(), seed);
    int[] rows = new int[batch];
    double[] query = new double[dimension];
    double[] sum = new double[dimension];
    @Dual V gradient = space.zeros(dimension);
    for (long t = 1; t <= steps; t++) {
      V point = optimizer.query();
      for (int j = 0; j < dimension; j++) {
        query[j] = space.get(point, j);
      }
      Arrays.fill(sum, 0);
      batches.next(rows);
      for (int row : rows) {
        model.addGradient(sum, 1.0 / batch, row, query);
      }
      for (int j = 0; j < dimension; j++) {
        space.set(gradient, j, sum[j]);
        if (!Double.isFinite(space.get(gradient, j))) {
          throw new Diverged(t);
        }
      }
      try {
        optimizer.step(gradient);
      } catch (ArithmeticException outOfRange) {
        throw new Diverged(t);
      }
      report(progress, t);
    }
    return requireFiniteLoss(space.toDoubles(optimizer.iterate()));
  }

  static void report(LongConsumer progress, long t) {
    if (t % STEPS_PER_REPORT == 0) {
      progress.accept(t);
    }
  }

  double @Primal [] requireFiniteLoss(double @Primal [] iterate) {
    if (!Double.isFinite(model.value(iterate))) {
      throw new Diverged(steps);
    }
    return iterate;
  }
}
