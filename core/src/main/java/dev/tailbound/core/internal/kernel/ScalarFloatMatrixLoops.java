package dev.tailbound.core.internal.kernel;

/** Plain matrix loops over {@code float[]}. The SIMD kernel replaces only the tiles and the sum. */
@SuppressWarnings("index") // Product checks the lengths, but the checker cannot multiply indices.
class ScalarFloatMatrixLoops implements MatrixLoops<float[]> {
  /** The rows that a transpose reads together. */
  private static final int BAND = 4;

  private static final int ROWS = 4;

  @Override
  public int tileRows() {
    return ROWS;
  }

  @Override
  public int panelWidth() {
    return 8;
  }

  float addProduct(float a, float b, float sum) {
    return a * b + sum;
  }

  @Override
  public final void panel(Product<float[]> product, int column, int rows) {
    tiles(product, packed(product, column, panelWidth()), column, rows);
  }

  void tiles(Product<float[]> product, float[] panel, int column, int rows) {
    for (int row = 0; row < rows; row += ROWS) {
      tile(product, panel, Math.min(row, rows - ROWS), column);
    }
  }

  /** Lays the panel's rows end to end, since distant ones would evict each other from the cache. */
  private static float[] packed(Product<float[]> product, int column, int width) {
    int inner = product.inner;
    float[] right = product.right;
    float[] panel = Scratch.floatPanel(Math.multiplyExact(inner, width));
    if (product.form != Product.Form.GRAM) {
      for (int k = 0; k < inner; k++) {
        System.arraycopy(right, k * product.columns + column, panel, k * width, width);
      }
      return panel;
    }
    for (int j = 0; j < width; j += BAND) {
      transposeBand(panel, j, width, right, (column + j) * inner, inner, inner);
    }
    return panel;
  }

  private void tile(Product<float[]> product, float[] panel, int row, int column) {
    float[] left = product.left;
    int inner = product.inner;
    int width = panelWidth();
    for (int j = 0; j < width; j++) {
      float first = 0;
      float second = 0;
      float third = 0;
      float fourth = 0;
      for (int i = row * inner, end = i + inner, at = j; i < end; i++, at += width) {
        float x = panel[at];
        first = addProduct(x, left[i], first);
        second = addProduct(x, left[i + inner], second);
        third = addProduct(x, left[i + 2 * inner], third);
        fourth = addProduct(x, left[i + 3 * inner], fourth);
      }
      int at = row * product.columns + column + j;
      product.out[at] = first;
      product.out[at + product.columns] = second;
      product.out[at + 2 * product.columns] = third;
      product.out[at + 3 * product.columns] = fourth;
    }
  }

  @Override
  public final void multiplySmall(Product<float[]> product) {
    int inner = product.inner;
    boolean transposed = product.form == Product.Form.GRAM;
    int down = transposed ? 1 : product.columns;
    for (int i = 0; i < product.rows; i++) {
      for (int j = product.form == Product.Form.PLAIN ? 0 : i; j < product.columns; j++) {
        float sum = 0;
        for (int k = 0, at = transposed ? j * inner : j; k < inner; k++, at += down) {
          sum = addProduct(product.right[at], product.left[i * inner + k], sum);
        }
        product.out[i * product.columns + j] = sum;
      }
    }
  }

  @Override
  public final void transpose(float[] out, float[] x, int rows, int columns) {
    int i = 0;
    for (; i + BAND <= rows; i += BAND) {
      transposeBand(out, i, rows, x, i * columns, columns, columns);
    }
    for (; i < rows; i++) {
      for (int j = 0; j < columns; j++) {
        out[j * rows + i] = x[i * columns + j];
      }
    }
  }

  @Override
  public final void mirror(float[] x, int side, int from, int to, boolean known) {
    int i = 0;
    for (; i + BAND <= from; i += BAND) {
      transposeBand(x, from * side + i, side, x, i * side + from, side, to - from);
    }
    for (; i < (known ? from : to); i++) {
      for (int j = Math.max(from, i + 1); j < to; j++) {
        x[j * side + i] = x[i * side + j];
      }
    }
  }

  /** Copies so many columns of a band of rows, each to a row of {@code out}. */
  private static void transposeBand(
      float[] out, int to, int outStride, float[] x, int from, int stride, int count) {
    for (int k = from, at = to; k < from + count; k++, at += outStride) {
      out[at] = x[k];
      out[at + 1] = x[k + stride];
      out[at + 2] = x[k + 2 * stride];
      out[at + 3] = x[k + 3 * stride];
    }
  }
}
