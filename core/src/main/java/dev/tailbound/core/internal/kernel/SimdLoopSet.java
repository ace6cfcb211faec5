package dev.tailbound.core.internal.kernel;

/** The Vector API's loops. Load this class by name, and only if that module is present. */
public final class SimdLoopSet implements LoopSet {
  @Override
  public Loops<float[]> floats() {
    return new SimdFloatLoops();
  }

  @Override
  public Loops<double[]> doubles() {
    return new SimdDoubleLoops();
  }

  @Override
  public int vectorBits() {
    return SimdFloatLoops.LANES * Float.SIZE;
  }
}
