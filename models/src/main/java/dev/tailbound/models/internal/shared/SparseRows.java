package dev.tailbound.models.internal.shared;

import java.util.Arrays;

/**
 * An immutable matrix in compressed sparse rows. Row i holds the entries from {@code start(i)} up
 * to {@code end(i)}, each column at most once and in any order.
 */
public final class SparseRows {
  private final int[] starts;
  private final int[] columns;
  private final double[] values;
  private final int rows;
  private final int width;

  private SparseRows(Builder built, int width) {
    this.starts = built.starts;
    this.columns = built.columns;
    this.values = built.values;
    this.rows = built.rows;
    this.width = width;
  }

  public int rows() {
    return rows;
  }

  public int width() {
    return width;
  }

  public int nonZeros() {
    return starts[rows];
  }

  public int start(int row) {
    return starts[row];
  }

  public int end(int row) {
    return starts[row + 1];
  }

  public int column(int entry) {
    return columns[entry];
  }

  public double value(int entry) {
    return values[entry];
  }

  /** Returns the row's product with a dense vector. */
  public double dot(int row, double[] dense) {
    double sum = 0;
    for (int k = starts[row], end = starts[row + 1]; k < end; k++) {
      sum += values[k] * dense[columns[k]];
    }
    return sum;
  }

  /** Adds a multiple of the row to a dense vector. */
  public void addTo(double[] dense, double factor, int row) {
    for (int k = starts[row], end = starts[row + 1]; k < end; k++) {
      dense[columns[k]] += factor * values[k];
    }
  }

  public double squaredNorm(int row) {
    double sum = 0;
    for (int k = starts[row]; k < starts[row + 1]; k++) {
      sum += values[k] * values[k];
    }
    return sum;
  }

  /** Takes a matrix row by row. The matrix takes over its arrays, so it builds only once. */
  public static final class Builder {
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    private int[] starts;
    private int[] columns;
    private double[] values;
    private int rows;
    private int entries;

    /** The sizes are hints: exact ones save all copying. */
    public Builder(int expectedRows, long expectedEntries) {
      starts = new int[expectedRows + 1];
      columns = new int[(int) Math.min(expectedEntries, LONGEST_ARRAY)];
      values = new double[columns.length];
    }

    /** Adds an entry to the current row, unless it is zero. */
    public void add(int column, double value) {
      if (value == 0) {
        return;
      }
      if (entries == columns.length) {
        columns = Arrays.copyOf(columns, grown(entries));
        values = Arrays.copyOf(values, columns.length);
      }
      columns[entries] = column;
      values[entries++] = value;
    }

    public void endRow() {
      if (++rows == starts.length) {
        starts = Arrays.copyOf(starts, grown(rows));
      }
      starts[rows] = entries;
    }

    /** Renumbers the columns so that {@code firstColumn} becomes column 0. */
    public SparseRows build(int firstColumn, int width) {
      for (int k = 0; k < entries; k++) {
        columns[k] -= firstColumn;
      }
      return new SparseRows(this, width);
    }

    private static int grown(int size) {
      if (size == LONGEST_ARRAY) {
        throw new IllegalArgumentException("the data has more non-zeros than an array can hold");
      }
      return (int) Math.min(LONGEST_ARRAY, size + size / 2L + 16);
    }
  }
}
