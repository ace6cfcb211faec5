package dev.tailbound.proofs.internal.problem;

import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.lanes.LaneNoise;
import dev.tailbound.qual.Primal;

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

  /** Returns the oracle's noise, for the lanes. It needs the Vector API. */
  public abstract LaneNoise inLanes(long runLength);

  @Override
  public final Objective objective() {
    return objective;
  }

  @Override
  public final double @Primal [] start() {
    return start.clone();
  }
}
