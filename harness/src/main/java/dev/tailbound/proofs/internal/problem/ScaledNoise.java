package dev.tailbound.proofs.internal.problem;

import dev.tailbound.proofs.Noise;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;

/** See {@link Noise#times}. */
public record ScaledNoise(Noise noise, double factor) implements Noise {
  @Override
  public DoubleSupplier sampler(RandomGenerator random) {
    DoubleSupplier draws = noise.sampler(random);
    return () -> factor * draws.getAsDouble();
  }

  @Override
  public double absoluteMoment(double moment) {
    return Math.pow(factor, moment) * noise.absoluteMoment(moment);
  }

  @Override
  public double tailIndex() {
    return noise.tailIndex();
  }
}
