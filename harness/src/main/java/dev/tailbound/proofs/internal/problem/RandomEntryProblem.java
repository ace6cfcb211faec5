package dev.tailbound.proofs.internal.problem;

import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.lanes.LaneNoise;
import dev.tailbound.qual.Primal;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;
import org.apache.commons.rng.UniformRandomProvider;

/** See {@link Problem#inRandomEntries}. */
public final class RandomEntryProblem extends StartedProblem {
  private final Noise noise;

  /** The largest ‖e_i‖_*, which is the largest entry that a point of the unit ball can have. */
  private final double entry;

  public RandomEntryProblem(Objective objective, double @Primal [] start, Noise noise) {
    super(objective, start);
    this.noise = noise;
    this.entry =
        objective
            .norm()
            .lpRadius(Double.POSITIVE_INFINITY, start.length)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "noise in random entries needs the norm's lpRadius"));
  }

  @Override
  public double noiseMoment(double moment) {
    return entry * Tails.size(noise, moment);
  }

  @Override
  public double momentBound(double moment) {
    return objective().gradientBound() + noiseMoment(moment);
  }

  @Override
  public double euclideanMomentBound(double moment) {
    return objective().euclideanGradientBound() + Tails.size(noise, moment);
  }

  private IntSupplier entries(RandomGenerator random) {
    UniformRandomProvider source = random::nextLong;
    int dimension = objective().dimension();
    return () -> source.nextInt(dimension);
  }

  @Override
  public LaneNoise inLanes(long runLength) {
    return LaneNoise.inEntries(
        runLength, objective().dimension(), this::entries, Tails.inLanes(noise));
  }

  @Override
  public Oracle oracle(RandomGenerator random) {
    Objective objective = objective();
    DoubleSupplier draws = noise.sampler(random);
    IntSupplier entries = entries(random);
    return (w, out) -> {
      objective.gradient(w, out);
      int i = entries.getAsInt();
      out[i] += draws.getAsDouble();
    };
  }
}
