package dev.tailbound.core.internal.kernel;

import java.util.Arrays;

/** Plain matrix loops over {@code double[]}: the fallback, and the edges of the SIMD product. */
class ScalarDoubleMatrixLoops implements MatrixLoops<double[]> {
  @Override
  public void multiply(Product<double[]> product) {
    accumulate(cleared(product), 0, product.rows, 0);
  }

  static Product<double[]> cleared(Product<double[]> product) {
    Arrays.fill(product.out, 0);
    return product;
  }

  /** Adds the product's entries in a range of rows, from one column on. */
  @SuppressWarnings("index") // Product checks the lengths, but the checker cannot multiply indices.
  static void accumulate(Product<double[]> product, int fromRow, int toRow, int fromColumn) {
    double[] out = product.out;
    double[] right = product.right;
    int columns = product.columns;
    for (int i = fromRow; i < toRow && fromColumn < columns; i++) {
      for (int k = 0; k < product.inner; k++) {
        double factor = product.left[i * product.inner + k];
        for (int j = fromColumn; j < columns; j++) {
          out[i * columns + j] += factor * right[k * columns + j];
        }
      }
    }
  }

  @Override
  @SuppressWarnings("index") // Both indices are below x.length, but the checker cannot multiply.
  public final void transpose(double[] out, double[] x, int rows) {
    ScalarDoubleLoops.within(out, x.length);
    int columns = x.length / rows;
    // A band of rows at a time, so that each cache line of out is filled while it is held.
    for (int band = 0; band < rows; band += 8) {
      int end = Math.min(rows, band + 8);
      for (int j = 0; j < columns; j++) {
        for (int i = band; i < end; i++) {
          out[j * rows + i] = x[i * columns + j];
        }
      }
    }
  }
}
