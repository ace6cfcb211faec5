package dev.tailbound.core.internal.kernel;

/** The matrix product in tiles of four rows by two vectors, with fused sums. */
final class SimdDoubleMatrixLoops extends ScalarDoubleMatrixLoops {
  private final VectorGate gate;

  SimdDoubleMatrixLoops(VectorGate gate) {
    this.gate = gate;
  }

  @Override
  public int panelWidth() {
    return 2 * SimdDoubleLoops.LANES;
  }

  @Override
  double addProduct(double a, double b, double sum) {
    return Math.fma(a, b, sum);
  }

  @Override
  void tile(Product<double[]> product, double[] panel, int row, int column) {
    if (gate.admits(VectorTask.TILE, (long) TILE_ROWS * panelWidth() * product.inner)) {
      SimdDoubleTile.run(product, panel, row, column);
    } else {
      super.tile(product, panel, row, column);
    }
  }
}
