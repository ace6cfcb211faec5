package dev.tailbound.concentration;

import dev.tailbound.core.internal.common.Require;
import java.util.Arrays;

/**
 * Estimators of the tail index a in P(|X| &gt; x) ≈ x^−a. Moments below a are finite, and those
 * above it are not. For vectors, pass their norms to {@link #hill}. No method changes its sample.
 */
public final class TailIndex {
  private TailIndex() {}

  /**
   * Returns Hill's estimate from the k largest magnitudes: k/Σ_{i≤k} log(|X|_(i)/|X|_(k+1)), where
   * |X|_(1) is the largest. It is ∞ if those k + 1 are equal. Its standard error is about
   * estimate/√k, and its bias grows with k, so look at a range of k.
   *
   * @param k at least 1, and below the number of values that are not zero
   */
  public static double hill(double[] sample, int k) {
    return hill(sample, new int[] {k})[0];
  }

  /** Returns Hill's estimate for each k, sorting only once. */
  public static double[] hill(double[] sample, int[] ks) {
    double[] logs = new double[sample.length];
    int nonZero = 0;
    for (int i = 0; i < sample.length; i++) {
      if (entry(sample, i) != 0) {
        logs[nonZero++] = Math.log(Math.abs(sample[i]));
      }
    }
    Arrays.sort(logs, 0, nonZero);
    double[] indices = new double[ks.length];
    for (int j = 0; j < ks.length; j++) {
      int k = ks[j];
      if (k < 1 || k >= nonZero) {
        throw new IllegalArgumentException(
            "k must be at least 1 and below "
                + nonZero
                + ", the number of values that are not zero, but is "
                + k);
      }
      double excess = 0;
      for (int i = nonZero - k; i < nonZero; i++) {
        excess += logs[i] - logs[nonZero - k - 1];
      }
      indices[j] = k / excess;
    }
    return indices;
  }

  /**
   * Returns the block-sum estimate for a <em>strictly stable</em> law, such as a centred one of
   * index above 1. A sum of m such values is m^(1/a) times one of them in law, so a is estimated by
   * log m/(mean log|block sum| − mean log|X|). Values after the last whole block are left out.
   *
   * <p>Other laws mislead it: a non-zero mean pulls it towards 1, and a finite variance towards 2.
   * It is ∞ if the block sums are no larger than the values.
   *
   * @param blockSize m, from 2 to the size of the sample; about its square root is usual
   * @throws IllegalArgumentException if a value or a block sum is zero, which no stable law gives
   */
  public static double blockSum(double[] sample, int blockSize) {
    Require.atLeast("the block size", blockSize, 2);
    int blocks = (int) Require.atLeast("the sample size", sample.length, blockSize) / blockSize;
    double growth = 0;
    for (int block = 0; block < blocks; block++) {
      double average = 0;
      double logs = 0;
      for (int i = block * blockSize; i < (block + 1) * blockSize; i++) {
        // The sum itself could overflow.
        average += entry(sample, i) / blockSize;
        logs += logMagnitude(sample[i], "the value at index ", i);
      }
      growth += logMagnitude(average, "the sum of block ", block) - logs / blockSize;
    }
    return 1 / Math.max(0, 1 + growth / blocks / Math.log(blockSize));
  }

  private static double logMagnitude(double value, String place, int index) {
    if (value == 0) {
      throw new IllegalArgumentException(place + index + " is zero, so the law is not stable");
    }
    return Math.log(Math.abs(value));
  }

  private static double entry(double[] sample, int index) {
    if (!Double.isFinite(sample[index])) {
      throw new IllegalArgumentException(
          "the sample holds " + sample[index] + " at index " + index);
    }
    return sample[index];
  }
}
