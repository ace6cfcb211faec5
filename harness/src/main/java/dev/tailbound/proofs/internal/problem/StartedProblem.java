package dev.tailbound.proofs.internal.problem;

import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.lanes.LaneNoise;
import dev.tailbound.qual.Primal;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;

/** A built-in problem: an objective and a start, with one real draw of noise at each step. */
public abstract class StartedProblem implements Problem {
  private final Objective objective;
  private final double @Primal [] start;

  protected StartedProblem(Objective objective, double @Primal [] start) {
    if (start.length != objective.dimension()) {
      throw new IllegalArgumentException(
          "the starting point has length "
              + start.length
              + ", but the objective has dimension "
              + objective.dimension());
    }
    this.objective = objective;
    this.start = start.clone();
  }

  /** Returns how one draw turns ∇F into a sample, for the lanes. It needs the Vector API. */
  public abstract LaneNoise inLanes();

  /** Returns the draws Y that the oracle makes of this generator. */
  public abstract DoubleSupplier draws(RandomGenerator random);

  /** Returns the entry that the oracle picks before each draw, if it picks any. */
  public IntSupplier entries(RandomGenerator random) {
    return () -> 0;
  }

  @Override
  public final Objective objective() {
    return objective;
  }

  @Override
  public final double @Primal [] start() {
    return start.clone();
  }
}
