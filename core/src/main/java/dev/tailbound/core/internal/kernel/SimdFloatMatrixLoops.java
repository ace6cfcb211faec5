package dev.tailbound.core.internal.kernel;

/** The matrix product in tiles two vectors wide, with fused sums. */
final class SimdFloatMatrixLoops extends ScalarFloatMatrixLoops {
  private final VectorGate gate;

  SimdFloatMatrixLoops(VectorGate gate) {
    this.gate = gate;
  }

  @Override
  public int tileRows() {
    return SimdLoopSet.TILE_ROWS;
  }

  @Override
  public int panelWidth() {
    return 2 * SimdFloatLoops.LANES;
  }

  @Override
  float addProduct(float a, float b, float sum) {
    return Math.fma(a, b, sum);
  }

  @Override
  void tiles(Product<float[]> product, float[] panel, int column, int rows) {
    if (gate.admits(VectorTask.TILE, (long) rows * panelWidth() * product.inner)) {
      NoInline.<Product<float[]>, float[]>run(
          SimdFloatTile::tiles, product, panel, 0, 0, column, rows);
    } else {
      super.tiles(product, panel, column, rows);
    }
  }
}
