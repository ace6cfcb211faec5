package dev.tailbound.proofs;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.internal.problem.AdditiveProblem;
import dev.tailbound.proofs.internal.problem.MultiplicativeProblem;
import dev.tailbound.proofs.internal.problem.RandomEntryProblem;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * An objective with a starting point and unbiased stochastic gradients. Implementations must be
 * thread-safe; the oracles that they hand out need not be.
 */
public interface Problem {
  /** The stochastic gradients of one run. */
  @FunctionalInterface
  interface Oracle {
    /** Sets out = ∇f(w, z), for a fresh z. */
    void sample(double @Primal [] w, double @Dual [] out);
  }

  /**
   * Returns the gradients ∇F(w) + Y·u, where u is the unit vector along (1, −1, 1, …). Then G =
   * sup‖∇F‖_* + (E|Y|^p)^(1/p).
   */
  static Problem additive(Objective objective, double @Primal [] start, Noise noise) {
    return new AdditiveProblem(objective, start, noise);
  }

  /**
   * Returns the gradients W·∇F(w), where W is a Pareto variable of the given tail index with mean
   * 1. Then G = sup‖∇F‖_*·(E W^p)^(1/p).
   */
  static Problem multiplicative(Objective objective, double @Primal [] start, double tailIndex) {
    return new MultiplicativeProblem(objective, start, tailIndex);
  }

  /**
   * Returns the gradients ∇F(w) + Y·e_i, for an entry i drawn uniformly. Unlike {@link #additive}
   * noise it reaches every direction, which is what makes a matrix norm costly.
   *
   * @throws IllegalArgumentException if the objective's norm has no {@link Norm#lpRadius}
   */
  static Problem inRandomEntries(Objective objective, double @Primal [] start, Noise noise) {
    return new RandomEntryProblem(objective, start, noise);
  }

  Objective objective();

  /** Returns w_1, in a new array. */
  double @Primal [] start();

  /**
   * Returns a G with E‖∇f(w, z)‖_*^moment ≤ G^moment at every w, or ∞ if the gradient is unbounded
   * or none is known. The theorems need a finite one; a {@link Validation} of your own bound does
   * not.
   *
   * @throws IllegalArgumentException if that moment of the noise is infinite
   */
  default double momentBound(double moment) {
    return Double.POSITIVE_INFINITY;
  }

  /** Returns the same bound in l_2, which is the S of a clip there, or ∞ if none is known. */
  default double euclideanMomentBound(double moment) {
    return Double.POSITIVE_INFINITY;
  }

  /**
   * Returns a σ with E‖∇f(w, z) − ∇F(w)‖_*^moment ≤ σ^moment at every w, or ∞ if none is known.
   *
   * @throws IllegalArgumentException if that moment is infinite
   */
  default double noiseMoment(double moment) {
    // Centring cannot raise a second moment in a Hilbert space, and at most doubles any other norm.
    boolean hilbert = objective().norm().dualSmoothness().equals(Optional.of(Smoothness.HILBERT));
    return (moment == 2 && hilbert ? 1 : 2) * momentBound(moment);
  }

  /** Returns an oracle that takes all its randomness from the generator. */
  Oracle oracle(RandomGenerator random);
}
