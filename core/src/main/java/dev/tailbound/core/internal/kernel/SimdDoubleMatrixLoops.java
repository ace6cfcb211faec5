package dev.tailbound.core.internal.kernel;

/** The matrix product in tiles two vectors wide, with fused sums. */
final class SimdDoubleMatrixLoops extends ScalarDoubleMatrixLoops {
  private final VectorGate gate;

  SimdDoubleMatrixLoops(VectorGate gate) {
    this.gate = gate;
  }

  @Override
  public int tileRows() {
    return SimdLoopSet.TILE_ROWS;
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
  void tiles(Product<double[]> product, double[] panel, int column, int rows) {
    if (gate.admits(VectorTask.TILE, (long) rows * panelWidth() * product.inner)) {
      NoInline.<Product<double[]>, double[]>run(
          SimdDoubleTile::tiles, product, panel, 0, 0, column, rows);
    } else {
      super.tiles(product, panel, column, rows);
    }
  }
}
