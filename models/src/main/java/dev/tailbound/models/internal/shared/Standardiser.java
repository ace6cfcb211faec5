package dev.tailbound.models.internal.shared;

import java.util.Arrays;

/**
 * The change of units z_j = (x_j − centre_j)/scale_j, which gives every column a mean square of 1.
 *
 * <p>Centring fills in a column's zeros, so only columns that are at least a quarter full are
 * centred: the matrix grows at most fourfold. A column that adds nothing to the intercept has the
 * scale 0, and is left empty.
 */
final class Standardiser {
  private static final double CENTRED_FROM = 0.25;

  private final double[] centres;
  private final double[] scales;

  private Standardiser(int width) {
    centres = new double[width];
    scales = new double[width];
  }

  /** Changes no units. */
  static Standardiser identity(ColumnRanges ranges, boolean intercept) {
    Standardiser units = new Standardiser(ranges.width());
    for (int j = 0; j < ranges.width(); j++) {
      units.scales[j] = ranges.isIdle(j, intercept) ? 0 : 1;
    }
    return units;
  }

  /** Centres only if there is an intercept to make up for it. */
  static Standardiser of(SparseRows x, ColumnRanges ranges, boolean intercept) {
    Standardiser units = new Standardiser(x.width());
    int n = x.rows();
    for (int k = 0; k < x.nonZeros(); k++) {
      int j = x.column(k);
      if (intercept && ranges.nonZeros(j) >= CENTRED_FROM * n && !ranges.isIdle(j, true)) {
        units.centres[j] += x.value(k) / n;
      }
    }
    // Squares are taken relative to the largest entry, so that none overflows or underflows.
    double[] sums = units.scales;
    for (int k = 0; k < x.nonZeros(); k++) {
      int j = x.column(k);
      double deviation = x.value(k) / ranges.largest(j) - units.centres[j] / ranges.largest(j);
      sums[j] += deviation * deviation;
    }
    for (int j = 0; j < x.width(); j++) {
      if (ranges.isIdle(j, intercept)) {
        units.scales[j] = 0;
      } else {
        double atZero = units.centres[j] / ranges.largest(j);
        double sum = sums[j] + (n - ranges.nonZeros(j)) * atZero * atZero;
        units.scales[j] = ranges.largest(j) * Math.sqrt(sum / n);
      }
    }
    return units;
  }

  /** Returns the rows z, with a last column of ones for an intercept. */
  SparseRows apply(SparseRows x, ColumnRanges ranges, boolean intercept) {
    int[] centred = new int[x.width()];
    int count = 0;
    long entries = x.nonZeros() + (intercept ? (long) x.rows() : 0);
    for (int j = 0; j < x.width(); j++) {
      if (centres[j] != 0 && scales[j] > 0) {
        centred[count++] = j;
        entries += x.rows() - ranges.nonZeros(j);
      }
    }
    centred = Arrays.copyOf(centred, count);
    SparseRows.Builder z = new SparseRows.Builder(x.rows(), entries);
    double[] row = new double[x.width()];
    for (int i = 0; i < x.rows(); i++) {
      for (int k = x.start(i); k < x.end(i); k++) {
        int j = x.column(k);
        if (centres[j] != 0) {
          row[j] = x.value(k);
        } else if (scales[j] > 0) {
          z.add(j, x.value(k) / scales[j]);
        }
      }
      for (int j : centred) {
        // Halves, because the difference of two finite numbers may overflow.
        z.add(j, (row[j] / 2 - centres[j] / 2) / scales[j] * 2);
        row[j] = 0;
      }
      if (intercept) {
        z.add(x.width(), 1);
      }
      z.endRow();
    }
    return z.build(0, x.width() + (intercept ? 1 : 0));
  }

  /** Returns the coefficient of x_j that equals the given weight on z_j. */
  double coefficient(int column, double weight) {
    return scales[column] == 0 ? 0 : weight / scales[column];
  }

  /** Returns the root mean square of x_j/scale_j. The intercept's column comes after the last. */
  double size(int column) {
    return column == scales.length ? 1 : Math.hypot(1, centres[column] / scales[column]);
  }

  double centre(int column) {
    return centres[column];
  }
}
