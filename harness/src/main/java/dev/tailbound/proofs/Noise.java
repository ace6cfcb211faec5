package dev.tailbound.proofs;

import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.problem.ParetoNoise;
import dev.tailbound.proofs.internal.problem.ScaledNoise;
import dev.tailbound.proofs.internal.problem.StableNoise;
import dev.tailbound.proofs.internal.problem.StudentNoise;
import dev.tailbound.proofs.internal.problem.TwoPointNoise;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;

/** The law of a real Y with mean 0, whose absolute moments are known in closed form. */
public interface Noise {
  /** Returns Y = 0. */
  static Noise none() {
    return twoPoint(0, 0.5);
  }

  /** Returns Y = spike with the given probability, and otherwise the constant that centres it. */
  static Noise twoPoint(double spike, double probability) {
    return new TwoPointNoise(spike, probability);
  }

  /**
   * Returns a Pareto variable, P(Y &gt; y) = y^−index for y ≥ 1, with the given probability, and
   * otherwise the negative constant that centres it. Clipping it leaves a bias.
   */
  static Noise pareto(double index, double probability) {
    return new ParetoNoise(index, probability);
  }

  /** Returns Student's t with more than one degree of freedom, which is also its tail index. */
  static Noise studentT(double degreesOfFreedom) {
    return new StudentNoise(degreesOfFreedom);
  }

  /** Returns the stable law of unit scale, with index in (1, 2) and skew in [−1, 1], centred. */
  static Noise stable(double index, double skew) {
    return new StableNoise(index, skew);
  }

  /** Returns independent draws of Y, which consume the generator. */
  DoubleSupplier sampler(RandomGenerator random);

  /**
   * Returns E|Y|^moment.
   *
   * @throws IllegalArgumentException if the moment is not below the tail index, and so is infinite
   */
  double absoluteMoment(double moment);

  /** Returns the order from which moments are infinite, or ∞. */
  double tailIndex();

  /** Returns the law of factor·Y. */
  default Noise times(double factor) {
    return new ScaledNoise(this, Require.nonNegative("the scale of the noise", factor));
  }
}
