package dev.tailbound.commons;

import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Noise;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** The law of X − EX, from the two tails of X about its mean. */
record CentredLaw(
    double mean,
    double tailIndex,
    TailMoments above,
    TailMoments below,
    Function<RandomGenerator, DoubleSupplier> draws)
    implements Noise {
  CentredLaw {
    Require.finite("the distribution's mean", mean);
    Require.that(tailIndex > 1, "the tail index", tailIndex, "above 1");
  }

  @Override
  public DoubleSupplier sampler(RandomGenerator random) {
    DoubleSupplier raw = draws.apply(random);
    return () -> raw.getAsDouble() - mean;
  }

  @Override
  public double absoluteMoment(double moment) {
    Require.positive("the moment", moment);
    Require.that(moment < tailIndex, "the moment", moment, "below the tail index " + tailIndex);
    return above.moment(moment) + below.moment(moment);
  }
}
