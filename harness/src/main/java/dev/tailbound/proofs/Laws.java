package dev.tailbound.proofs;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.law.NormLaw;
import dev.tailbound.proofs.internal.law.NormUnderTest;
import dev.tailbound.proofs.internal.law.ObjectiveLaw;
import dev.tailbound.proofs.internal.law.OptimizerLaw;
import dev.tailbound.proofs.internal.law.OracleLaw;
import dev.tailbound.proofs.internal.law.SmoothnessSearch;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.qual.Primal;

/**
 * Checks of your own norm, optimiser or problem, each one line in a test of any framework.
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
   * norm, that the clip is right, and that the declared smoothness holds. For that it also searches
   * near axes and ties, with steps of every size, and climbs from the worst pairs found.
   */
  public static <V> void checkNorm(Norm<V> norm) {
    checkNormIn(norm, NormUnderTest.ANY_DIMENSION);
  }

  /** As {@link #checkNorm(Norm)}, for a norm of one dimension. */
  public static <V> void checkNorm(Norm<V> norm, int dimension) {
    checkNormIn(norm, fixed(dimension));
  }

  /**
   * Checks that the optimiser is Algorithm 1 in this norm, and otherwise names the likely mistake.
   */
  public static <V> void checkNormalizedSgd(Norm<V> norm, Starter<V> starter) {
    checkOptimizer(norm, NormUnderTest.ANY_DIMENSION, NamedMethod.NSGD, starter);
  }

  /** As {@link #checkNormalizedSgd(Norm, Starter)}, for a norm of one dimension. */
  public static <V> void checkNormalizedSgd(Norm<V> norm, int dimension, Starter<V> starter) {
    checkOptimizer(norm, fixed(dimension), NamedMethod.NSGD, starter);
  }

  /**
   * Checks that the optimiser is Algorithm 2 in this norm, and otherwise names the likely mistake.
   */
  public static <V> void checkNigt(Norm<V> norm, Starter<V> starter) {
    checkOptimizer(norm, NormUnderTest.ANY_DIMENSION, NamedMethod.NIGT, starter);
  }

  /** As {@link #checkNigt(Norm, Starter)}, for a norm of one dimension. */
  public static <V> void checkNigt(Norm<V> norm, int dimension, Starter<V> starter) {
    checkOptimizer(norm, fixed(dimension), NamedMethod.NIGT, starter);
  }

  /**
   * Checks the gradient against finite differences of the value, and searches for a point that
   * breaks L, ρ, the bound on the gradient or the lower bound. It stays within 64·(1 + max |c_i|)
   * of the centre c in each coordinate.
   */
  public static void checkObjective(Objective objective, double @Primal [] centre) {
    new ObjectiveLaw(objective, centre).check();
  }

  /**
   * Checks the objective around the start, and by sampling at a few points, that the gradients are
   * unbiased and have the moments that the problem declares. A true problem fails with a chance
   * below 1e-6.
   *
   * @return the size of bias, in the dual norm, that the samples were too few to show
   * @throws IllegalArgumentException if the problem declares no moment of its noise, without which
   *     no samples can show a bias
   */
  public static double checkProblem(Problem problem) {
    checkObjective(problem.objective(), problem.start());
    return new OracleLaw(problem).check();
  }

  private static <V> void checkNormIn(Norm<V> norm, int dimension) {
    new NormLaw<V>(new NormUnderTest<V>(norm, dimension)).check("the norm", CASES);
    new SmoothnessSearch<V>(new NormUnderTest<V>(norm, dimension)).check();
  }

  private static <V> void checkOptimizer(
      Norm<V> norm, int dimension, NamedMethod method, Starter<V> starter) {
    new OptimizerLaw<V>(new NormUnderTest<V>(norm, dimension), method, starter)
        .check("the optimiser", CASES);
  }

  private static int fixed(int dimension) {
    Require.atLeast("the dimension", dimension, 1);
    return dimension;
  }
}
