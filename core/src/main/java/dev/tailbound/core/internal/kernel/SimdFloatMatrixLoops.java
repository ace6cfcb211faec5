package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.SimdFloatLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.SPECIES;

import jdk.incubator.vector.FloatVector;

/**
 * The matrix product in tiles of four rows by one vector, whose sums stay in registers. A larger
 * tile would pass the budget that {@link NoInline} describes.
 */
final class SimdFloatMatrixLoops extends ScalarFloatMatrixLoops {
  private static final int TILE_ROWS = 4;

  @Override
  public void multiply(Product<float[]> product) {
    int rows = product.rows - product.rows % TILE_ROWS;
    int columns = product.columns - product.columns % LANES;
    accumulate(cleared(product), 0, rows, columns);
    accumulate(product, rows, product.rows, 0);
    for (int column = 0; column < columns; column += LANES) {
      for (int row = 0; row < rows; row += TILE_ROWS) {
        NoInline.<Product<float[]>>run(
            SimdFloatMatrixLoops::tile, product, product, 0, 0, row, column);
      }
    }
  }

  @SuppressWarnings("index") // Product checks the lengths, but the checker cannot multiply indices.
  private static double tile(
      Product<float[]> product, Product<float[]> same, double a, double b, int row, int column) {
    float[] left = product.left;
    float[] right = product.right;
    int inner = product.inner;
    int columns = product.columns;
    FloatVector first = FloatVector.zero(SPECIES);
    FloatVector second = first;
    FloatVector third = first;
    FloatVector fourth = first;
    for (int i = row * inner, end = i + inner, j = column; i < end; i++, j += columns) {
      FloatVector x = FloatVector.fromArray(SPECIES, right, j);
      first = x.fma(FloatVector.broadcast(SPECIES, left[i]), first);
      second = x.fma(FloatVector.broadcast(SPECIES, left[i + inner]), second);
      third = x.fma(FloatVector.broadcast(SPECIES, left[i + 2 * inner]), third);
      fourth = x.fma(FloatVector.broadcast(SPECIES, left[i + 3 * inner]), fourth);
    }
    float[] out = product.out;
    int at = row * columns + column;
    // The tile is still zero. Adding to it keeps each running sum an argument, and so unboxed.
    FloatVector zero = FloatVector.fromArray(SPECIES, out, at);
    zero.add(first).intoArray(out, at);
    zero.add(second).intoArray(out, at + columns);
    zero.add(third).intoArray(out, at + 2 * columns);
    zero.add(fourth).intoArray(out, at + 3 * columns);
    return 0;
  }
}
