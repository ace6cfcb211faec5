package dev.tailbound.core.internal.kernel;

import java.util.Arrays;

/** Plain matrix loops over {@code float[]}: the fallback, and the edges of the SIMD product. */
class ScalarFloatMatrixLoops implements MatrixLoops<float[]> {
  @Override
  public void multiply(Product<float[]> product) {
    accumulate(cleared(product), 0, product.rows, 0);
  }

  static Product<float[]> cleared(Product<float[]> product) {
    Arrays.fill(product.out, 0);
    return product;
  }

  /** Adds the product's entries in a range of rows, from one column on. */
  @SuppressWarnings("index") // Product checks the lengths, but the checker cannot multiply indices.
  static void accumulate(Product<float[]> product, int fromRow, int toRow, int fromColumn) {
    float[] out = product.out;
    float[] right = product.right;
    int columns = product.columns;
    for (int i = fromRow; i < toRow && fromColumn < columns; i++) {
      for (int k = 0; k < product.inner; k++) {
        float factor = product.left[i * product.inner + k];
        for (int j = fromColumn; j < columns; j++) {
          out[i * columns + j] += factor * right[k * columns + j];
        }
      }
    }
  }

  @Override
  @SuppressWarnings("index") // Both indices are below x.length, but the checker cannot multiply.
  public final void transpose(float[] out, float[] x, int rows) {
    ScalarFloatLoops.within(out, x.length);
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
