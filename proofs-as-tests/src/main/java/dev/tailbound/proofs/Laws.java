package dev.tailbound.proofs;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.law.NormLaw;
import dev.tailbound.proofs.internal.law.OptimizerLaw;
import dev.tailbound.proofs.internal.law.Subject;
import dev.tailbound.qual.Primal;

/**
 * Checks of your own norm or optimiser, each one line in a test of any framework.
 *
 * <p>A check that fails throws an {@link AssertionError} with the broken rule and a shrunk input.
 * Inputs are seeded by the system property {@code tailbound.seed}, which is 1 if unset. Without a
 * dimension, a check uses those from 1 to 115.
 */
public final class Laws {
  private static final int CASES = 300;

  /** Starts your optimiser, with a constant step size. */
  @FunctionalInterface
  public interface Starter<V> {
    Optimizer<V> start(double eta, double beta, double tau, @Primal V point);
  }

  private Laws() {}

  /**
   * Checks that both norms are norms and dual to each other, that the direction attains the dual
   * norm, that the clip is right, and that the declared smoothness holds.
   */
  public static <V> void checkNorm(Norm<V> norm) {
    checkNormIn(norm, Subject.ANY_DIMENSION);
  }

  /** As {@link #checkNorm(Norm)}, for a norm of one dimension. */
  public static <V> void checkNorm(Norm<V> norm, int dimension) {
    checkNormIn(norm, fixed(dimension));
  }

  /**
   * Checks that the optimiser is Algorithm 1 in this norm, and otherwise names the likely mistake.
   */
  public static <V> void checkNormalizedSgd(Norm<V> norm, Starter<V> starter) {
    checkOptimizer(norm, Subject.ANY_DIMENSION, false, starter);
  }

  /** As {@link #checkNormalizedSgd(Norm, Starter)}, for a norm of one dimension. */
  public static <V> void checkNormalizedSgd(Norm<V> norm, int dimension, Starter<V> starter) {
    checkOptimizer(norm, fixed(dimension), false, starter);
  }

  /**
   * Checks that the optimiser is Algorithm 2 in this norm, and otherwise names the likely mistake.
   */
  public static <V> void checkNigt(Norm<V> norm, Starter<V> starter) {
    checkOptimizer(norm, Subject.ANY_DIMENSION, true, starter);
  }

  /** As {@link #checkNigt(Norm, Starter)}, for a norm of one dimension. */
  public static <V> void checkNigt(Norm<V> norm, int dimension, Starter<V> starter) {
    checkOptimizer(norm, fixed(dimension), true, starter);
  }

  private static <V> void checkNormIn(Norm<V> norm, int dimension) {
    new NormLaw<V>(new Subject<V>(norm, dimension)).check("the norm", CASES);
  }

  private static <V> void checkOptimizer(
      Norm<V> norm, int dimension, boolean transported, Starter<V> starter) {
    new OptimizerLaw<V>(new Subject<V>(norm, dimension), transported, starter)
        .check("the optimiser", CASES);
  }

  private static int fixed(int dimension) {
    Require.atLeast("the dimension", dimension, 1);
    return dimension;
  }
}
