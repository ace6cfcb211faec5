package dev.tailbound.core.internal.kernel;

import jdk.incubator.vector.VectorShape;

/** The Vector API's loops. Load this class by name, and only if that module is present. */
public final class SimdLoopSet implements LoopSet {
  /** Asking a species would load most of the Vector API, which a short run never needs. */
  static final int BITS = VectorShape.preferredShape().vectorBitSize();

  /** The rows of a product's tile. Vectors of 512 bits come with twice the registers. */
  static final int TILE_ROWS = BITS == 512 ? 6 : 4;

  private static final VectorGate FLOATS = VectorGate.warming(Precision.FLOAT);
  private static final VectorGate DOUBLES = VectorGate.warming(Precision.DOUBLE);

  private final boolean atOnce;

  /** Takes whether to use vectors from the first call, or only once a {@link VectorGate} opens. */
  public SimdLoopSet(boolean atOnce) {
    this.atOnce = atOnce;
  }

  @Override
  public Loops<float[]> floats() {
    return new SimdFloatLoops(atOnce ? VectorGate.OPEN : FLOATS);
  }

  @Override
  public Loops<double[]> doubles() {
    // The loops need two lanes at least.
    return BITS < 2 * Double.SIZE
        ? new ScalarDoubleLoops()
        : new SimdDoubleLoops(atOnce ? VectorGate.OPEN : DOUBLES);
  }

  @Override
  public int vectorBits() {
    return BITS;
  }
}
