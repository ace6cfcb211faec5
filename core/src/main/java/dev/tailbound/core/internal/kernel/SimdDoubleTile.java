package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdDoubleSums.SPECIES;
import static dev.tailbound.core.internal.kernel.SimdLoopSet.TILE_ROWS;

import jdk.incubator.vector.DoubleVector;

/**
 * One tile of a product, whose sums stay in registers. Eight keep two fused multipliers busy, and
 * twelve also hide the wait for a panel that is larger than the first-level cache. Twelve are near
 * the budget that {@link NoInline} describes.
 */
final class SimdDoubleTile {
  private SimdDoubleTile() {}

  static double tiles(
      Product<double[]> product, double[] panel, double a, double b, int column, int rows) {
    boolean upwards = Scratch.turnsUpwards();
    for (int done = 0; done < rows; done += TILE_ROWS) {
      int row = Math.min(done, rows - TILE_ROWS);
      tile(product, panel, upwards ? rows - TILE_ROWS - row : row, column);
    }
    return 0;
  }

  @SuppressWarnings("index") // Product checks the lengths, but the checker cannot multiply indices.
  private static void tile(Product<double[]> product, double[] panel, int row, int column) {
    double[] left = product.left;
    int inner = product.inner;
    int from = row * inner;
    DoubleVector zero = DoubleVector.broadcast(SPECIES, 0.0);
    DoubleVector s0 = zero;
    DoubleVector t0 = zero;
    DoubleVector s1 = zero;
    DoubleVector t1 = zero;
    DoubleVector s2 = zero;
    DoubleVector t2 = zero;
    DoubleVector s3 = zero;
    DoubleVector t3 = zero;
    DoubleVector s4 = zero;
    DoubleVector t4 = zero;
    DoubleVector s5 = zero;
    DoubleVector t5 = zero;
    // Counting along the first row leaves Java 17 the least index arithmetic, which is a sixth of
    // the time. The offset may wrap round, and then its sum does too.
    int offset = -from * (2 * LANES);
    for (int k = from, end = from + inner; k < end; k++) {
      DoubleVector x = DoubleVector.fromArray(SPECIES, panel, k * (2 * LANES) + offset);
      DoubleVector y = DoubleVector.fromArray(SPECIES, panel, k * (2 * LANES) + offset + LANES);
      DoubleVector l0 = DoubleVector.broadcast(SPECIES, left[k]);
      s0 = x.fma(l0, s0);
      t0 = y.fma(l0, t0);
      DoubleVector l1 = DoubleVector.broadcast(SPECIES, left[k + inner]);
      s1 = x.fma(l1, s1);
      t1 = y.fma(l1, t1);
      DoubleVector l2 = DoubleVector.broadcast(SPECIES, left[k + 2 * inner]);
      s2 = x.fma(l2, s2);
      t2 = y.fma(l2, t2);
      DoubleVector l3 = DoubleVector.broadcast(SPECIES, left[k + 3 * inner]);
      s3 = x.fma(l3, s3);
      t3 = y.fma(l3, t3);
      if (TILE_ROWS == 6) {
        DoubleVector l4 = DoubleVector.broadcast(SPECIES, left[k + 4 * inner]);
        s4 = x.fma(l4, s4);
        t4 = y.fma(l4, t4);
        DoubleVector l5 = DoubleVector.broadcast(SPECIES, left[k + 5 * inner]);
        s5 = x.fma(l5, s5);
        t5 = y.fma(l5, t5);
      }
    }
    double[] out = product.out;
    int columns = product.columns;
    int at = row * columns + column;
    s0.intoArray(out, at);
    t0.intoArray(out, at + LANES);
    s1.intoArray(out, at + columns);
    t1.intoArray(out, at + columns + LANES);
    s2.intoArray(out, at + 2 * columns);
    t2.intoArray(out, at + 2 * columns + LANES);
    s3.intoArray(out, at + 3 * columns);
    t3.intoArray(out, at + 3 * columns + LANES);
    if (TILE_ROWS == 6) {
      s4.intoArray(out, at + 4 * columns);
      t4.intoArray(out, at + 4 * columns + LANES);
      s5.intoArray(out, at + 5 * columns);
      t5.intoArray(out, at + 5 * columns + LANES);
    }
  }
}
