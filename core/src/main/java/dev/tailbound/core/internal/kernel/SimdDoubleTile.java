package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdDoubleSums.SPECIES;

import jdk.incubator.vector.DoubleVector;

/**
 * One tile of a product, whose eight sums stay in registers. That is enough to keep two fused
 * multipliers busy, and a larger tile would pass the budget that {@link NoInline} describes.
 */
final class SimdDoubleTile {
  private SimdDoubleTile() {}

  static void run(Product<double[]> product, double[] panel, int row, int column) {
    NoInline.<Product<double[]>, double[]>run(
        SimdDoubleTile::tile, product, panel, 0, 0, row, column);
  }

  @SuppressWarnings("index") // Product checks the lengths, but the checker cannot multiply indices.
  private static double tile(
      Product<double[]> product, double[] panel, double a, double b, int row, int column) {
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
    for (int k = 0; k < inner; k++) {
      DoubleVector x = DoubleVector.fromArray(SPECIES, panel, k * (2 * LANES));
      DoubleVector y = DoubleVector.fromArray(SPECIES, panel, k * (2 * LANES) + LANES);
      DoubleVector l0 = DoubleVector.broadcast(SPECIES, left[k + from]);
      s0 = x.fma(l0, s0);
      t0 = y.fma(l0, t0);
      DoubleVector l1 = DoubleVector.broadcast(SPECIES, left[k + (from + inner)]);
      s1 = x.fma(l1, s1);
      t1 = y.fma(l1, t1);
      DoubleVector l2 = DoubleVector.broadcast(SPECIES, left[k + (from + 2 * inner)]);
      s2 = x.fma(l2, s2);
      t2 = y.fma(l2, t2);
      DoubleVector l3 = DoubleVector.broadcast(SPECIES, left[k + (from + 3 * inner)]);
      s3 = x.fma(l3, s3);
      t3 = y.fma(l3, t3);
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
    return 0;
  }
}
