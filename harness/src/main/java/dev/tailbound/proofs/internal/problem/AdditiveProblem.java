package dev.tailbound.proofs.internal.problem;

import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.internal.lanes.LaneNoise;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;

/** See {@link dev.tailbound.proofs.Problem#additive}. */
public final class AdditiveProblem extends StartedProblem {
  private final Noise noise;
  private final double @Dual [] direction;

  public AdditiveProblem(Objective objective, double @Primal [] start, Noise noise) {
    super(objective, start);
    double @Dual [] signs = new double @Dual [start.length];
    for (int i = 0; i < signs.length; i++) {
      signs[i] = i % 2 == 0 ? 1 : -1;
    }
    objective.norm().space().scale(signs, 1 / objective.norm().dual(signs));
    this.noise = noise;
    this.direction = signs;
  }

  public Noise noise() {
    return noise;
  }

  /** Returns u, in a new array. */
  public double @Dual [] direction() {
    return direction.clone();
  }

  @Override
  public double noiseMoment(double moment) {
    return Tails.size(noise, moment);
  }

  @Override
  public double euclideanMomentBound(double moment) {
    return objective().euclideanGradientBound()
        + objective().norm().space().euclideanNorm(direction) * noiseMoment(moment);
  }

  @Override
  public double momentBound(double moment) {
    double ofNoise = noiseMoment(moment);
    double ofGradient = objective().gradientBound();
    boolean orthogonal =
        moment == 2 && objective().norm().dualSmoothness().equals(Optional.of(Smoothness.HILBERT));
    return orthogonal ? Math.hypot(ofGradient, ofNoise) : ofGradient + ofNoise;
  }

  @Override
  public LaneNoise inLanes(long runLength) {
    return LaneNoise.along(runLength, direction, Tails.inLanes(noise));
  }

  @Override
  public Oracle oracle(RandomGenerator random) {
    Objective objective = objective();
    DoubleSupplier draws = noise.sampler(random);
    return (w, out) -> {
      objective.gradient(w, out);
      double y = draws.getAsDouble();
      for (int i = 0; i < direction.length; i++) {
        out[i] += y * direction[i];
      }
    };
  }
}
