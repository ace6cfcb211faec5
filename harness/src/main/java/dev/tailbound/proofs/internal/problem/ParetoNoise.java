package dev.tailbound.proofs.internal.problem;

import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.internal.common.Seeds;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;

/** See {@link Noise#pareto}. */
public record ParetoNoise(double tailIndex, double probability) implements Noise {
  public ParetoNoise {
    Tails.requireMean(tailIndex);
    Require.probability("the probability of the Pareto part", probability);
  }

  /** Returns the value that Y takes outside its Pareto part. */
  public double usual() {
    return -probability * tailIndex / ((tailIndex - 1) * (1 - probability));
  }

  @Override
  public DoubleSupplier sampler(RandomGenerator random) {
    double usual = usual();
    double power = -1 / tailIndex;
    return () -> {
      // Given u ≤ probability, their ratio is uniform again, so one draw serves.
      double u = Seeds.uniform(random);
      return u <= probability ? Math.pow(u / probability, power) : usual;
    };
  }

  @Override
  public double absoluteMoment(double moment) {
    Tails.requireFiniteMoment(moment, tailIndex);
    return probability * tailIndex / (tailIndex - moment)
        + (1 - probability) * Math.pow(-usual(), moment);
  }
}
