package dev.tailbound.core;

import dev.tailbound.core.internal.Gauge;

/** Gives the l_a norms their fused arithmetic, and every other norm the general kind. */
final class Gauges {
  private Gauges() {}

  static <V> Gauge<V> forStepping(Norm<V> norm, int dimension) {
    if (norm instanceof LpNorm<V> lp) {
      return lp.gauge(norm.space().zeros(lp.isEuclidean() ? 0 : dimension));
    }
    return new CustomGauge<>(norm, dimension);
  }

  /** Returns a gauge that has no room for a direction, and so must not be aimed. */
  static <V> Gauge<V> forMeasuring(Norm<V> norm) {
    return forStepping(norm, 0);
  }
}
