package dev.tailbound.proofs.internal.problem;

import dev.tailbound.proofs.Noise;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;
import org.apache.commons.rng.sampling.distribution.TSampler;
import org.hipparchus.special.Gamma;

/** See {@link Noise#studentT}. */
public record StudentNoise(double tailIndex) implements Noise {
  public StudentNoise {
    Tails.requireMean(tailIndex);
  }

  @Override
  public DoubleSupplier sampler(RandomGenerator random) {
    return TSampler.of(random::nextLong, tailIndex)::sample;
  }

  @Override
  public double absoluteMoment(double moment) {
    Tails.requireFiniteMoment(moment, tailIndex);
    return Math.exp(
            moment / 2 * Math.log(tailIndex)
                + Gamma.logGamma((moment + 1) / 2)
                + Gamma.logGamma((tailIndex - moment) / 2)
                - Gamma.logGamma(tailIndex / 2))
        / Math.sqrt(Math.PI);
  }
}
