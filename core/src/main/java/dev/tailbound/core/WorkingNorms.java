package dev.tailbound.core;

import dev.tailbound.core.internal.WorkingNorm;

/** Gives the l_a norms their fused arithmetic, and every other norm the general kind. */
final class WorkingNorms {
  private WorkingNorms() {}

  static <V> WorkingNorm<V> forStepping(Norm<V> norm, int dimension) {
    if (norm instanceof LpNorm<V> lp) {
      return lp.workingNorm(norm.space().zeros(lp.isEuclidean() ? 0 : dimension));
    }
    return new CustomWorkingNorm<>(norm, dimension);
  }

  /** Returns a working norm that has no room for a direction, and so must not be aimed. */
  static <V> WorkingNorm<V> forMeasuring(Norm<V> norm) {
    return forStepping(norm, 0);
  }
}
