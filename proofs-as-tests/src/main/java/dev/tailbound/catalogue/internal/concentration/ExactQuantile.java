package dev.tailbound.catalogue.internal.concentration;

import java.util.Comparator;
import java.util.stream.IntStream;

/** The quantile of a law whose every outcome is listed, apart from the library's own. */
public final class ExactQuantile {
  private ExactQuantile() {}

  /** Returns the smallest value that is exceeded with probability at most δ. */
  public static double upper(double[] values, double[] probabilities, double delta) {
    int[] order =
        IntStream.range(0, values.length)
            .boxed()
            .sorted(Comparator.<Integer>comparingDouble(i -> -values[i]))
            .mapToInt(i -> i)
            .toArray();
    double tail = 0;
    int rank = 0;
    while (rank < order.length - 1 && (tail += probabilities[order[rank]]) <= delta) {
      rank++;
    }
    return values[order[rank]];
  }
}
