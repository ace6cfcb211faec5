package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.SimdFloatLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdFloatSums.SPECIES;

import jdk.incubator.vector.FloatVector;

/**
 * One tile of a product, whose eight sums stay in registers. That is enough to keep two fused
 * multipliers busy, and a larger tile would pass the budget that {@link NoInline} describes.
 */
final class SimdFloatTile {
  private SimdFloatTile() {}

  static void run(Product<float[]> product, float[] panel, int row, int column) {
    NoInline.<Product<float[]>, float[]>run(SimdFloatTile::tile, product, panel, 0, 0, row, column);
  }

  @SuppressWarnings("index") // Product checks the lengths, but the checker cannot multiply indices.
  private static double tile(
      Product<float[]> product, float[] panel, double a, double b, int row, int column) {
    float[] left = product.left;
    int inner = product.inner;
    int from = row * inner;
    FloatVector zero = FloatVector.broadcast(SPECIES, 0f);
    FloatVector s0 = zero;
    FloatVector t0 = zero;
    FloatVector s1 = zero;
    FloatVector t1 = zero;
    FloatVector s2 = zero;
    FloatVector t2 = zero;
    FloatVector s3 = zero;
    FloatVector t3 = zero;
    for (int k = 0; k < inner; k++) {
      FloatVector x = FloatVector.fromArray(SPECIES, panel, k * (2 * LANES));
      FloatVector y = FloatVector.fromArray(SPECIES, panel, k * (2 * LANES) + LANES);
      FloatVector l0 = FloatVector.broadcast(SPECIES, left[k + from]);
      s0 = x.fma(l0, s0);
      t0 = y.fma(l0, t0);
      FloatVector l1 = FloatVector.broadcast(SPECIES, left[k + (from + inner)]);
      s1 = x.fma(l1, s1);
      t1 = y.fma(l1, t1);
      FloatVector l2 = FloatVector.broadcast(SPECIES, left[k + (from + 2 * inner)]);
      s2 = x.fma(l2, s2);
      t2 = y.fma(l2, t2);
      FloatVector l3 = FloatVector.broadcast(SPECIES, left[k + (from + 3 * inner)]);
      s3 = x.fma(l3, s3);
      t3 = y.fma(l3, t3);
    }
    float[] out = product.out;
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
