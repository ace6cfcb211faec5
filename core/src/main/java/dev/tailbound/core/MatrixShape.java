package dev.tailbound.core;

import dev.tailbound.core.internal.common.Require;

/** The sides of a matrix that is stored by rows. For a layer that is out × in, as in PyTorch. */
public record MatrixShape(int rows, int columns) {
  public MatrixShape {
    Require.atLeast("the number of rows", rows, 1);
    Require.atLeast("the number of columns", columns, 1);
    if ((long) rows * columns > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "a " + rows + "x" + columns + " matrix holds more entries than an array can");
    }
  }

  /** Returns the shape of a vector, which counts as one row. */
  public static MatrixShape row(int length) {
    return new MatrixShape(1, length);
  }

  /** Returns the number of entries. */
  public int size() {
    return rows * columns;
  }

  /** Returns the number of singular values. */
  public int smallerSide() {
    return Math.min(rows, columns);
  }

  @Override
  public String toString() {
    return rows + "x" + columns;
  }
}
