package dev.tailbound.models.internal.shared;

/** How full each column is, how large, and whether it varies. */
final class ColumnRanges {
  private final int rows;
  private final int[] nonZeros;
  private final double[] extremes;
  private final boolean[] varies;

  ColumnRanges(SparseRows x) {
    rows = x.rows();
    nonZeros = new int[x.width()];
    extremes = new double[x.width()];
    varies = new boolean[x.width()];
    for (int k = 0; k < x.nonZeros(); k++) {
      int j = x.column(k);
      varies[j] |= nonZeros[j]++ > 0 && x.value(k) != extremes[j];
      if (Math.abs(x.value(k)) > Math.abs(extremes[j])) {
        extremes[j] = x.value(k);
      }
    }
  }

  int width() {
    return nonZeros.length;
  }

  int nonZeros(int column) {
    return nonZeros[column];
  }

  /** Returns the largest magnitude. */
  double largest(int column) {
    return Math.abs(extremes[column]);
  }

  /** Returns the value that fills the column, or 0 if none does. */
  double constant(int column) {
    return nonZeros[column] == rows && !varies[column] ? extremes[column] : 0;
  }

  /** Whether the column is zero, or only repeats the intercept. */
  boolean isIdle(int column, boolean intercept) {
    return nonZeros[column] == 0 || (intercept && constant(column) != 0);
  }
}
