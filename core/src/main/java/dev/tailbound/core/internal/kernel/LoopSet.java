package dev.tailbound.core.internal.kernel;

/** The loops of one instruction set, in both precisions. */
public interface LoopSet {
  Loops<float[]> floats();

  Loops<double[]> doubles();

  /** The width of a vector, or 0 for plain loops. */
  int vectorBits();
}
