package dev.tailbound.proofs.internal.problem;

import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.internal.common.Seeds;
import dev.tailbound.proofs.internal.lanes.LaneLaw;
import dev.tailbound.proofs.internal.lanes.LaneNoise;
import dev.tailbound.qual.Primal;
import java.util.random.RandomGenerator;

/** See {@link dev.tailbound.proofs.Problem#multiplicative}. */
public final class MultiplicativeProblem extends StartedProblem {
  private final double tailIndex;
  private final double smallestFactor;

  public MultiplicativeProblem(Objective objective, double @Primal [] start, double tailIndex) {
    super(objective, start);
    Tails.requireMean(tailIndex);
    this.tailIndex = tailIndex;
    this.smallestFactor = (tailIndex - 1) / tailIndex;
  }

  @Override
  public double momentBound(double moment) {
    return scaled(objective().gradientBound(), moment);
  }

  @Override
  public double euclideanMomentBound(double moment) {
    return scaled(objective().euclideanGradientBound(), moment);
  }

  private double scaled(double gradientBound, double moment) {
    Tails.requireFiniteMoment(Require.exponent("the moment", moment), tailIndex);
    return gradientBound * smallestFactor * Math.pow(tailIndex / (tailIndex - moment), 1 / moment);
  }

  @Override
  public LaneNoise inLanes(long runLength) {
    return LaneNoise.asFactor(
        runLength, objective().dimension(), LaneLaw.pareto(tailIndex).times(smallestFactor));
  }

  @Override
  public Oracle oracle(RandomGenerator random) {
    Objective objective = objective();
    return (w, out) -> {
      objective.gradient(w, out);
      objective
          .norm()
          .space()
          .scale(out, smallestFactor * Math.pow(Seeds.uniform(random), -1 / tailIndex));
    };
  }
}
