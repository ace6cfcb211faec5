package dev.tailbound.proofs.internal.problem;

import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Noise;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;
import org.apache.commons.rng.sampling.distribution.StableSampler;
import org.hipparchus.special.Gamma;

/** See {@link Noise#stable}. */
public record StableNoise(double tailIndex, double skew) implements Noise {
  public StableNoise {
    Require.that(tailIndex > 1 && tailIndex < 2, "the stable index", tailIndex, "in (1, 2)");
    Require.that(Math.abs(skew) <= 1, "the skew", skew, "in [-1, 1]");
  }

  /** The sampler uses Nolan's S0 form, whose mean is minus this. */
  private double shift() {
    return skew * Math.tan(Math.PI * tailIndex / 2);
  }

  @Override
  public DoubleSupplier sampler(RandomGenerator random) {
    return StableSampler.of(random::nextLong, tailIndex, skew, 1, shift())::sample;
  }

  @Override
  public double absoluteMoment(double moment) {
    Tails.requireFiniteMoment(moment, tailIndex);
    double share = moment / tailIndex;
    double symmetric =
        2 / Math.PI * Gamma.gamma(moment) * Math.sin(Math.PI * moment / 2) * Gamma.gamma(1 - share);
    return symmetric
        * Math.pow(Math.hypot(1, shift()), share)
        * Math.cos(share * Math.atan(shift()));
  }
}
