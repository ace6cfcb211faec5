package dev.tailbound.proofs.internal.problem;

import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.internal.common.Seeds;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;

/** See {@link Noise#twoPoint}. */
public record TwoPointNoise(double spike, double probability) implements Noise {
  public TwoPointNoise {
    Require.finite("the spike", spike);
    Require.probability("the probability of the spike", probability);
  }

  /** Returns the value that Y takes when there is no spike. */
  public double usual() {
    return -spike * probability / (1 - probability);
  }

  @Override
  public DoubleSupplier sampler(RandomGenerator random) {
    double usual = usual();
    return () -> Seeds.uniform(random) <= probability ? spike : usual;
  }

  @Override
  public double absoluteMoment(double moment) {
    Tails.requireFiniteMoment(moment, tailIndex());
    return probability * Math.pow(Math.abs(spike), moment)
        + (1 - probability) * Math.pow(Math.abs(usual()), moment);
  }

  @Override
  public double tailIndex() {
    return Double.POSITIVE_INFINITY;
  }
}
