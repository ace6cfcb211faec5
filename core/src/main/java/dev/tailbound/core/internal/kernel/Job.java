package dev.tailbound.core.internal.kernel;

/** Work in numbered parts, which may run in any order and on any threads. */
public interface Job {
  /** Does one part, and returns its share of a sum. Whoever runs the parts adds those in order. */
  double over(int part);

  /** Lets go of the caller's arrays, once every part is done. */
  default void release() {}
}
