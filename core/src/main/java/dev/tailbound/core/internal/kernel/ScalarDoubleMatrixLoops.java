package dev.tailbound.core.internal.kernel;

/**
 * Plain matrix loops over {@code double[]}. The SIMD kernel replaces only the tiles and the sum.
 */
@SuppressWarnings("index") // Product checks the lengths, but the checker cannot multiply indices.
class ScalarDoubleMatrixLoops implements MatrixLoops<double[]> {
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

  double addProduct(double a, double b, double sum) {
    return a * b + sum;
  }

  @Override
  public final void panel(Product<double[]> product, int column, int rows) {
    tiles(product, packed(product, column, panelWidth()), column, rows);
  }

  void tiles(Product<double[]> product, double[] panel, int column, int rows) {
    for (int row = 0; row < rows; row += ROWS) {
      tile(product, panel, Math.min(row, rows - ROWS), column);
    }
  }

  /** Lays the panel's rows end to end, since distant ones would evict each other from the cache. */
  private static double[] packed(Product<double[]> product, int column, int width) {
    int inner = product.inner;
    double[] right = product.right;
    double[] panel = Scratch.doublePanel(Math.multiplyExact(inner, width));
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

  private void tile(Product<double[]> product, double[] panel, int row, int column) {
    double[] left = product.left;
    int inner = product.inner;
    int width = panelWidth();
    for (int j = 0; j < width; j++) {
      double first = 0;
      double second = 0;
      double third = 0;
      double fourth = 0;
      for (int i = row * inner, end = i + inner, at = j; i < end; i++, at += width) {
        double x = panel[at];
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
  public final void multiplySmall(Product<double[]> product) {
    int inner = product.inner;
    boolean transposed = product.form == Product.Form.GRAM;
    int down = transposed ? 1 : product.columns;
    for (int i = 0; i < product.rows; i++) {
      for (int j = product.form == Product.Form.PLAIN ? 0 : i; j < product.columns; j++) {
        double sum = 0;
        for (int k = 0, at = transposed ? j * inner : j; k < inner; k++, at += down) {
          sum = addProduct(product.right[at], product.left[i * inner + k], sum);
        }
        product.out[i * product.columns + j] = sum;
      }
    }
  }

  @Override
  public final void transpose(double[] out, double[] x, int rows, int columns) {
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
  public final void mirror(double[] x, int side, int from, int to, boolean known) {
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
      double[] out, int to, int outStride, double[] x, int from, int stride, int count) {
    for (int k = from, at = to; k < from + count; k++, at += outStride) {
      out[at] = x[k];
      out[at + 1] = x[k + stride];
      out[at + 2] = x[k + 2 * stride];
      out[at + 3] = x[k + 3 * stride];
    }
  }
}
