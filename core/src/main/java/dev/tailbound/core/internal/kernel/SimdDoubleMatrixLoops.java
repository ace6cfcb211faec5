package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.SPECIES;

import jdk.incubator.vector.DoubleVector;

/**
 * The matrix product in tiles of four rows by one vector, whose sums stay in registers. A larger
 * tile would pass the budget that {@link NoInline} describes.
 */
final class SimdDoubleMatrixLoops extends ScalarDoubleMatrixLoops {
  private static final int TILE_ROWS = 4;

  @Override
  public void multiply(Product<double[]> product) {
    int rows = product.rows - product.rows % TILE_ROWS;
    int columns = product.columns - product.columns % LANES;
    accumulate(cleared(product), 0, rows, columns);
    accumulate(product, rows, product.rows, 0);
    for (int column = 0; column < columns; column += LANES) {
      for (int row = 0; row < rows; row += TILE_ROWS) {
        NoInline.<Product<double[]>>run(
            SimdDoubleMatrixLoops::tile, product, product, 0, 0, row, column);
      }
    }
  }

  @SuppressWarnings("index") // Product checks the lengths, but the checker cannot multiply indices.
  private static double tile(
      Product<double[]> product, Product<double[]> same, double a, double b, int row, int column) {
    double[] left = product.left;
    double[] right = product.right;
    int inner = product.inner;
    int columns = product.columns;
    DoubleVector first = DoubleVector.zero(SPECIES);
    DoubleVector second = first;
    DoubleVector third = first;
    DoubleVector fourth = first;
    for (int i = row * inner, end = i + inner, j = column; i < end; i++, j += columns) {
      DoubleVector x = DoubleVector.fromArray(SPECIES, right, j);
      first = x.fma(DoubleVector.broadcast(SPECIES, left[i]), first);
      second = x.fma(DoubleVector.broadcast(SPECIES, left[i + inner]), second);
      third = x.fma(DoubleVector.broadcast(SPECIES, left[i + 2 * inner]), third);
      fourth = x.fma(DoubleVector.broadcast(SPECIES, left[i + 3 * inner]), fourth);
    }
    double[] out = product.out;
    int at = row * columns + column;
    // The tile is still zero. Adding to it keeps each running sum an argument, and so unboxed.
    DoubleVector zero = DoubleVector.fromArray(SPECIES, out, at);
    zero.add(first).intoArray(out, at);
    zero.add(second).intoArray(out, at + columns);
    zero.add(third).intoArray(out, at + 2 * columns);
    zero.add(fourth).intoArray(out, at + 3 * columns);
    return 0;
  }
}
