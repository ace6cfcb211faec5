package dev.tailbound.proofs;

import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Space;
import dev.tailbound.core.SparseRun;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.function.LongSupplier;

/**
 * Step t of a run: from (x_t, w_t, m_{t−1}) by the stochastic gradient g_t to (x_{t+1}, w_{t+1},
 * m_t). Never write to its arrays.
 */
public final class Step {
  private final LongSupplier t;
  private final State before;
  private final double @Dual [] gradient;
  private final State after;

  public Step(long t, State before, double @Dual [] gradient, State after) {
    this(() -> t, before, gradient, after);
  }

  /** Makes one object serve a whole loop, which counts the steps and refills the arrays. */
  public Step(LongSupplier t, State before, double @Dual [] gradient, State after) {
    this.t = t;
    this.before = before;
    this.gradient = gradient;
    this.after = after;
  }

  public long t() {
    return t.getAsLong();
  }

  public State before() {
    return before;
  }

  public double @Dual [] gradient() {
    return gradient;
  }

  public State after() {
    return after;
  }

  /**
   * An optimiser between two steps.
   *
   * @param momentum empty, unless the optimiser is a {@link MomentumRun} or {@link WithMomentum}
   */
  @SuppressWarnings("ArrayRecordComponent") // States are read, and never compared.
  public record State(
      double @Primal [] query, double @Primal [] iterate, double @Dual [] momentum) {
    /** Copies the run's state into doubles. */
    public static <V> State of(Space<V> space, MomentumRun<V> run) {
      return new State(
          space.toDoubles(run.query()),
          space.toDoubles(run.iterate()),
          space.toDoubles(run.momentum()));
    }

    /** Works out every coordinate of the run's state. */
    public static State of(SparseRun<?> run) {
      int n = run.dimension();
      State copy = new State(new double @Primal [n], new double @Primal [n], new double @Dual [n]);
      for (int i = 0; i < n; i++) {
        copy.query[i] = run.query(i);
        copy.iterate[i] = run.iterate(i);
        copy.momentum[i] = run.momentum(i);
      }
      return copy;
    }
  }

  /** An optimiser of your own that shows its momentum to statistics. */
  public interface WithMomentum extends Optimizer<double[]> {
    /** Lends m_t until the next step. */
    double @Dual [] momentum();
  }

  /** Takes one step of the run, and returns copies of what it was and has become. */
  public static <V> Step take(Space<V> space, MomentumRun<V> run, @Dual V gradient) {
    State before = State.of(space, run);
    double @Dual [] given = space.toDoubles(gradient);
    run.step(gradient);
    return new Step(run.steps(), before, given, State.of(space, run));
  }
}
