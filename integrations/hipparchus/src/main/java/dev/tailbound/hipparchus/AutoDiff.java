package dev.tailbound.hipparchus;

import dev.tailbound.core.Norm;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.qual.Primal;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.hipparchus.analysis.differentiation.DSFactory;
import org.hipparchus.analysis.differentiation.DerivativeStructure;
import org.hipparchus.analysis.differentiation.MultivariateDifferentiableFunction;

/**
 * Objectives and problems whose gradients come from Hipparchus's automatic differentiation. That
 * runs forward, so a gradient costs about as much as one value for each dimension.
 *
 * <p>The constants L and inf F are taken on trust, and {@code Laws.checkObjective} tests them. The
 * functions must be thread-safe.
 */
public final class AutoDiff {
  private AutoDiff() {}

  /** Returns a function from its formula alone. */
  public static MultivariateDifferentiableFunction function(
      Function<DerivativeStructure[], DerivativeStructure> formula) {
    return new MultivariateDifferentiableFunction() {
      private final DSFactory constants = new DSFactory(0, 0);

      @Override
      public DerivativeStructure value(DerivativeStructure[] point) {
        return formula.apply(point);
      }

      @Override
      public double value(double[] point) {
        DerivativeStructure[] entries = new DerivativeStructure[point.length];
        for (int i = 0; i < point.length; i++) {
          entries[i] = constants.constant(point[i]);
        }
        return formula.apply(entries).getValue();
      }
    };
  }

  /**
   * Returns F, to which {@link Problem#additive} and its kin add noise.
   *
   * @param gradientLipschitz L, in the given norm
   * @param infimum inf F, or a lower bound on it
   */
  public static Objective objective(
      MultivariateDifferentiableFunction function,
      int dimension,
      Norm<double[]> norm,
      double gradientLipschitz,
      double infimum) {
    return new MeanOfTerms(List.of(function), dimension, norm, gradientLipschitz, infimum);
  }

  /**
   * Returns the mean of the terms, such as one for each row of data. A stochastic gradient is that
   * of one term, drawn uniformly. The problem declares no moment bound.
   *
   * @param gradientLipschitz L of the mean, in the given norm
   * @param infimum that of the mean, or a lower bound on it
   */
  public static Problem meanOf(
      List<? extends MultivariateDifferentiableFunction> terms,
      double @Primal [] start,
      Norm<double[]> norm,
      double gradientLipschitz,
      double infimum) {
    MeanOfTerms mean = new MeanOfTerms(terms, start.length, norm, gradientLipschitz, infimum);
    double @Primal [] first = start.clone();
    return new Problem() {
      @Override
      public Objective objective() {
        return mean;
      }

      @Override
      public double @Primal [] start() {
        return first.clone();
      }

      @Override
      public Oracle oracle(RandomGenerator random) {
        return (w, out) -> mean.sample(random, w, out);
      }
    };
  }
}
