package dev.tailbound.models.internal.shared;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Finds a feature that alone leaves the logistic loss without a minimiser. */
final class SeparatingColumn {
  private SeparatingColumn() {}

  /**
   * Returns a column in which one class is at or below a threshold, and the other at or above it.
   * Without an intercept the threshold must be 0.
   */
  static OptionalInt find(Dataset data, boolean intercept) {
    Extent no = new Extent(data, -1, intercept);
    Extent yes = new Extent(data, 1, intercept);
    return IntStream.range(0, data.features().width())
        .filter(j -> no.isBelow(yes, j) || yes.isBelow(no, j))
        .findFirst();
  }

  /** The least and greatest value of each column, over the rows of one class. */
  private static final class Extent {
    private final double[] least;
    private final double[] greatest;

    Extent(Dataset data, double label, boolean intercept) {
      SparseRows x = data.features();
      least = new double[x.width()];
      greatest = new double[x.width()];
      Arrays.fill(least, Double.POSITIVE_INFINITY);
      Arrays.fill(greatest, Double.NEGATIVE_INFINITY);
      int[] nonZeros = new int[x.width()];
      int rows = 0;
      for (int i = 0; i < x.rows(); i++) {
        if (data.target(i) == label) {
          rows++;
          for (int k = x.start(i); k < x.end(i); k++) {
            nonZeros[x.column(k)]++;
            include(least, greatest, x.column(k), x.value(k));
          }
        }
      }
      for (int j = 0; j < x.width(); j++) {
        if (nonZeros[j] < rows || !intercept) {
          include(least, greatest, j, 0);
        }
      }
    }

    private static void include(double[] least, double[] greatest, int column, double value) {
      least[column] = Math.min(least[column], value);
      greatest[column] = Math.max(greatest[column], value);
    }

    boolean isBelow(Extent other, int column) {
      return greatest[column] <= other.least[column] && least[column] < other.greatest[column];
    }
  }
}
