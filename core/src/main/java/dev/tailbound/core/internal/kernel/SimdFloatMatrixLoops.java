package dev.tailbound.core.internal.kernel;

/** The matrix product in tiles of four rows by two vectors, with fused sums. */
final class SimdFloatMatrixLoops extends ScalarFloatMatrixLoops {
  private final VectorGate gate;

  SimdFloatMatrixLoops(VectorGate gate) {
    this.gate = gate;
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
  void tile(Product<float[]> product, float[] panel, int row, int column) {
    if (gate.admits(VectorTask.TILE, (long) TILE_ROWS * panelWidth() * product.inner)) {
      SimdFloatTile.run(product, panel, row, column);
    } else {
      super.tile(product, panel, row, column);
    }
  }
}
