package dev.tailbound.hipparchus;

import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Run;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.hipparchus.exception.LocalizedCoreFormats;
import org.hipparchus.exception.MathRuntimeException;
import org.hipparchus.optim.ConvergenceChecker;
import org.hipparchus.optim.PointValuePair;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.GradientMultivariateOptimizer;

/**
 * Any method as a Hipparchus optimiser. Give {@code optimize} an {@code ObjectiveFunction}, an
 * {@code ObjectiveFunctionGradient}, which may be stochastic, an {@code InitialGuess} and a {@code
 * MaxEval}. The goal is to minimise unless a {@code GoalType} says otherwise.
 *
 * <p>An iteration is one gradient, and the result is the method's iterate. {@code SimpleBounds} are
 * refused: give a conversion a box as its domain instead.
 */
public final class HipparchusOptimizer extends GradientMultivariateOptimizer {
  private final Algorithm<double[]> algorithm;
  private final int steps;

  @SuppressWarnings("nullness:argument") // Hipparchus takes null for no checker.
  private HipparchusOptimizer(
      Algorithm<double[]> algorithm,
      int steps,
      @Nullable ConvergenceChecker<PointValuePair> checker) {
    super(checker);
    this.algorithm = algorithm;
    this.steps = steps;
  }

  /**
   * Takes exactly so many steps, as the theorems do, and evaluates the function once at the end.
   */
  public static HipparchusOptimizer forSteps(Algorithm<double[]> algorithm, int steps) {
    Require.atLeast("the number of steps", steps, 1);
    return new HipparchusOptimizer(algorithm, steps, null);
  }

  /**
   * Evaluates the function after every step, and stops when the checker says so. A step of rate 0,
   * as in a burn-in, looks converged to most checkers.
   */
  public static HipparchusOptimizer until(
      Algorithm<double[]> algorithm, ConvergenceChecker<PointValuePair> checker) {
    return new HipparchusOptimizer(algorithm, 0, checker);
  }

  @Override
  protected PointValuePair doOptimize() {
    Run<double[]> run = start();
    if (steps > 0) {
      while (run.steps() < steps) {
        step(run);
      }
      return answer(run);
    }
    PointValuePair previous;
    PointValuePair current = answer(run);
    do {
      previous = current;
      step(run);
      current = answer(run);
    } while (!getConvergenceChecker().converged(getIterations(), previous, current));
    return current;
  }

  private Run<double[]> start() {
    if (getLowerBound() != null || getUpperBound() != null) {
      throw new MathRuntimeException(
          LocalizedCoreFormats.SIMPLE_MESSAGE,
          "SimpleBounds are not supported; give a conversion a box as its domain");
    }
    double[] guess = getStartPoint();
    if (guess == null) {
      throw new IllegalArgumentException("optimize needs an InitialGuess");
    }
    double @Primal [] point = algorithm.space().of(guess);
    algorithm.project(point);
    return algorithm.start(point);
  }

  private void step(Run<double[]> run) {
    incrementIterationCount();
    // Copies both ways: the user's function may write to its argument, or keep its result.
    double @Dual [] gradient = algorithm.space().of(computeObjectiveGradient(run.query().clone()));
    if (getGoalType() == GoalType.MAXIMIZE) {
      algorithm.space().scale(gradient, -1);
    }
    run.step(gradient);
  }

  private PointValuePair answer(Run<double[]> run) {
    return new PointValuePair(run.iterate(), computeObjectiveValue(run.iterate().clone()));
  }
}
