package dev.tailbound.concentration.internal.shared;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.GammaDistribution;

/**
 * What one sample suggests about its moments, from Hill's estimate where its plot is level.
 *
 * @param threshold the magnitude that k others reach
 * @param lowerLimit a one-sided 99% limit on the index, exact for a Pareto tail at a given k
 * @param capped how many of the largest magnitudes are equal, if they look like a cap
 * @param tied whether ties at k are enough to move the estimate
 * @param level whether a level stretch was found
 */
public record TailDiagnosis(
    int k,
    double threshold,
    double index,
    double lowerLimit,
    int capped,
    boolean tied,
    boolean level) {
  private static final double MISS_RATE = 0.01;
  private static final int SHORTEST_STRETCH = 10;

  /** A light tail's plot never levels, and above this index that is of no concern. */
  private static final double LIGHT = 4;

  /** Starts from k = n^(2/3), at most half of the n values that are not zero, and may lower it. */
  public static Optional<TailDiagnosis> of(double[] sample) {
    double[] x =
        Arrays.stream(sample)
            .filter(v -> v != 0)
            .map(v -> -Math.abs(v))
            .sorted()
            .map(v -> -v)
            .toArray();
    int usual = Math.min(x.length / 2, (int) Math.round(Math.pow(x.length, 2.0 / 3)));
    if (usual == 0) {
      return Optional.empty();
    }
    // Rounding leaves longer runs of ties lower down, and a cap its longest at the top.
    int top = HillPlot.endOfRun(x, 0);
    int capped = top >= 3 && top > 2 * (HillPlot.endOfRun(x, top) - top) ? top : 0;
    if (capped > 0 ? top >= x.length / 2 : top > usual) {
      double none = Double.POSITIVE_INFINITY;
      return Optional.of(new TailDiagnosis(usual, x[usual], none, none, top, false, true));
    }
    HillPlot plot = new HillPlot(x, capped);
    int widest =
        Math.min(x.length / 2, Math.max(usual, capped > 0 ? capped + SHORTEST_STRETCH : 0));
    int k = widest;
    int changes = 0;
    for (int change = plot.lastChange(k); change < k; change = plot.lastChange(k)) {
      k = change;
      changes++;
    }
    boolean tooShort = changes > 0 && plot.observed(k) < SHORTEST_STRETCH;
    k = tooShort ? widest : k;
    double index = plot.index(k);
    boolean level = index > LIGHT || !(tooShort || changes > 1);
    // For a Pareto tail of index a, and m values seen in full, m·a/index has the law Gamma(m, 1).
    int m = plot.observed(k);
    double quantile = new GammaDistribution(m, 1, 1e-14).inverseCumulativeProbability(MISS_RATE);
    return Optional.of(
        new TailDiagnosis(k, x[k], index, index * quantile / m, capped, plot.tiesMatter(k), level));
  }

  public boolean meanMayNotExist() {
    return lowerLimit <= 1;
  }

  /**
   * Returns the part of the mean that lies beyond the level reached once in the sample, if the
   * index is its lower limit. A sample's own moments miss that part more often than not.
   */
  public double unseenMean(int count) {
    return meanMayNotExist()
        ? Double.POSITIVE_INFINITY
        : threshold / count * Math.pow(k, 1 / lowerLimit) / (lowerLimit - 1);
  }

  /** Returns 1, 2, 5, 10, 20, … up to half of the values that are not zero; from 10, given 200. */
  public static int[] usualKs(double[] sample) {
    int largest = nonZero(sample) / 2;
    int smallest = largest < 100 ? 1 : 10;
    IntStream.Builder ks = IntStream.builder();
    for (long decade = smallest; decade <= largest; decade *= 10) {
      for (long k : new long[] {decade, 2 * decade, 5 * decade}) {
        if (k <= largest) {
          ks.add((int) k);
        }
      }
    }
    return ks.build().toArray();
  }

  public static int nonZero(double[] sample) {
    return (int) Arrays.stream(sample).filter(value -> value != 0).count();
  }

  /** Returns the large-sample standard error of a Hill estimate. */
  public static double standardError(double index, int k) {
    return index / Math.sqrt(k);
  }

  /** Returns the moment halfway from 1 to the index, at most 2; or none, if no moment is left. */
  public OptionalDouble moment() {
    double moment = Math.min(2, (1 + index) / 2);
    return moment > 1 ? OptionalDouble.of(moment) : OptionalDouble.empty();
  }
}
