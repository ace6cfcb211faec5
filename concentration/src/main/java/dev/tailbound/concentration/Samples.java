package dev.tailbound.concentration;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.qual.Dual;

/** Guards for the objects that take a stream of samples. */
final class Samples {
  private Samples() {}

  static <V> Smoothness smoothness(Norm<V> norm) {
    return norm.dualSmoothness()
        .orElseThrow(() -> new IllegalArgumentException("the dual of " + norm + " is not smooth"));
  }

  static void requireSome(long count) {
    if (count == 0) {
      throw new IllegalStateException("the mean has no samples yet");
    }
  }

  /** Refuses a sample of the wrong length, or with an entry that is not finite. */
  static <V> void require(Space<V> space, @Dual V sample, int dimension, long number) {
    if (space.dimension(sample) != dimension) {
      throw new IllegalArgumentException(
          "sample " + number + " has " + space.dimension(sample) + " entries, not " + dimension);
    }
    if (Double.isFinite(space.euclideanNorm(sample))) {
      return;
    }
    for (int i = 0; i < dimension; i++) {
      if (!Double.isFinite(space.get(sample, i))) {
        throw new IllegalArgumentException(
            "sample " + number + " holds " + space.get(sample, i) + " at index " + i);
      }
    }
  }
}
