package dev.tailbound.concentration.internal.shared;

import dev.tailbound.concentration.TailIndex;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.GammaDistribution;

/**
 * What one sample suggests about its moments, from Hill's estimate at a conventional k.
 *
 * @param lowerLimit a one-sided 99% limit on the index, exact if the tail is Pareto
 */
public record TailDiagnosis(int k, double index, double lowerLimit) {
  private static final double MISS_RATE = 0.01;

  /** Uses k = n^(2/3), but no more than half of the n values that are not zero. */
  public static Optional<TailDiagnosis> of(double[] sample) {
    int n = nonZero(sample);
    int k = Math.min(n / 2, (int) Math.round(Math.pow(n, 2.0 / 3)));
    if (k == 0) {
      return Optional.empty();
    }
    double index = TailIndex.hill(sample, k);
    // For a Pareto tail of index a, k·a/index has the law Gamma(k, 1).
    double quantile = GammaDistribution.of(k, 1).inverseCumulativeProbability(MISS_RATE);
    return Optional.of(new TailDiagnosis(k, index, index * quantile / k));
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
