package dev.tailbound.core.internal.kernel;

/** Plain loops, which every JVM runs. */
public final class ScalarLoopSet implements LoopSet {
  @Override
  public Loops<float[]> floats() {
    return new ScalarFloatLoops();
  }

  @Override
  public Loops<double[]> doubles() {
    return new ScalarDoubleLoops();
  }

  @Override
  public int vectorBits() {
    return 0;
  }
}
