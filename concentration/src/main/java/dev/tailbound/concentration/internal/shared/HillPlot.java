package dev.tailbound.concentration.internal.shared;

import java.util.Arrays;

/**
 * Hill's estimate as a function of k, with ties spread out and a cap taken for censoring.
 *
 * <p>Under a Pareto tail of index a, the terms i·log(X_(i)/X_(i+1)) are independent exponentials of
 * mean 1/a, and the estimate is the reciprocal of their average. So the plot is level up to k if
 * the first k terms show no change of mean.
 */
final class HillPlot {
  /** A log likelihood ratio that the best split of a true Pareto tail seldom reaches. */
  private static final double CHANGE = 7.5;

  private static final int FEWEST_BESIDE_A_SPLIT = 5;

  private final double[] magnitudes;
  private final int censored;

  /** The sums of the first k terms. */
  private final double[] sums;

  /** Takes positive magnitudes, the largest first, of which so many stand at a cap. */
  HillPlot(double[] magnitudes, int censored) {
    this.magnitudes = magnitudes;
    this.censored = censored;
    double[] logs = Arrays.stream(untied(magnitudes, censored)).map(Math::log).toArray();
    sums = new double[logs.length];
    for (int k = 1; k < sums.length; k++) {
      sums[k] = sums[k - 1] + k * (logs[k - 1] - logs[k]);
    }
  }

  /** Spreads equal values evenly over the interval that would round to them. */
  private static double[] untied(double[] x, int censored) {
    double[] spread = x.clone();
    for (int first = censored; first < x.length; first = endOfRun(x, first)) {
      int end = endOfRun(x, first);
      double below = x[first] - (end < x.length ? x[end] : 0);
      double width = first > 0 ? Math.min(below, x[first - 1] - x[first]) : below;
      for (int i = first; i < end; i++) {
        spread[i] =
            Math.min(x[i] + width * (0.5 - (i - first + 0.5) / (end - first)), Double.MAX_VALUE);
      }
    }
    return spread;
  }

  /** Returns the first place after this one that holds another value. */
  static int endOfRun(double[] x, int place) {
    int end = place;
    while (end < x.length && x[end] == x[place]) {
      end++;
    }
    return end;
  }

  /** Returns how many of the k largest values are seen in full. */
  int observed(int k) {
    return k - censored;
  }

  double index(int k) {
    return observed(k) / sums[k];
  }

  /** Returns the k at which the plot changes its level before this one, or this one if none. */
  int lastChange(int k) {
    int best = k;
    double strongest = CHANGE;
    for (int m = censored + FEWEST_BESIDE_A_SPLIT; m <= k - FEWEST_BESIDE_A_SPLIT; m++) {
      double ratio =
          logLikelihood(observed(m), sums[m])
              + logLikelihood(k - m, sums[k] - sums[m])
              - logLikelihood(observed(k), sums[k]);
      if (ratio > strongest) {
        strongest = ratio;
        best = m;
      }
    }
    return best;
  }

  private static double logLikelihood(int terms, double sum) {
    return terms * Math.log(terms / sum);
  }

  /** Whether the threshold is tied with enough values to move the estimate by a standard error. */
  boolean tiesMatter(int k) {
    int first = k;
    while (first > 0 && magnitudes[first - 1] == magnitudes[k]) {
      first--;
    }
    return endOfRun(magnitudes, k) - first - 1 > Math.max(2, Math.sqrt(k));
  }
}
