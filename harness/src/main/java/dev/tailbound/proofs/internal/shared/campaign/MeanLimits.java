package dev.tailbound.proofs.internal.shared.campaign;

import dev.tailbound.proofs.Verdict;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/**
 * One-sided confidence limits on the mean of independent values that lie between a floor and a
 * ceiling. Each limit needs only its own end of the range, and no variance.
 *
 * <p>If Y ≥ 0 has a mean of at most m, a gambler who stakes the share f of their wealth on each Y/m
 * cannot expect to gain. So by Markov's inequality, the mean over several f of Π(1 − f + f·Y_i/m)
 * reaches 1/level with probability at most the level. The limit is the m at which it does.
 *
 * @param level the chance that a limit is wrong
 */
public record MeanLimits(Distribution values, double floor, double ceiling, double level) {
  private static final double[] STAKES = {0.99, 0.9, 0.7, 0.5, 0.25, 0.1, 0.03, 0.01, 0.003, 0.001};
  private static final int HALVINGS = 50;

  public double lower() {
    return values.min() >= floor && Double.isFinite(floor)
        ? floor + aboveZero(values.atoms(false), value -> value - floor)
        : Double.NEGATIVE_INFINITY;
  }

  public double upper() {
    return values.max() <= ceiling && Double.isFinite(ceiling)
        ? ceiling - aboveZero(values.atoms(true), value -> ceiling - value)
        : Double.POSITIVE_INFINITY;
  }

  /** Judges the statement that the mean is at most the bound. */
  public Verdict against(double bound) {
    if (upper() <= bound) {
      return Verdict.HOLDS;
    }
    return lower() > bound ? Verdict.REFUTED : Verdict.INCONCLUSIVE;
  }

  /** Returns the lower limit on the mean of the distances, found by halving its logarithm. */
  private double aboveZero(double[][] atoms, DoubleUnaryOperator distance) {
    double[] distances = Arrays.stream(atoms[0]).map(distance).toArray();
    double refuted = Double.MIN_EXPONENT;
    double possible = Double.MAX_EXPONENT;
    for (int i = 0; i < HALVINGS; i++) {
      double middle = (refuted + possible) / 2;
      if (wealth(distances, atoms[1], Math.pow(2, middle)) * level >= 1) {
        refuted = middle;
      } else {
        possible = middle;
      }
    }
    return refuted == Double.MIN_EXPONENT ? 0 : Math.pow(2, refuted);
  }

  private static double wealth(double[] distances, double[] counts, double mean) {
    double total = 0;
    for (double stake : STAKES) {
      double logarithm = 0;
      for (int i = 0; i < distances.length; i++) {
        logarithm += counts[i] * Math.log1p(stake * (distances[i] / mean - 1));
      }
      total += Math.exp(logarithm);
    }
    return total / STAKES.length;
  }
}
