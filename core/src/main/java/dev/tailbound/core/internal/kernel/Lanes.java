package dev.tailbound.core.internal.kernel;

import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;
import org.checkerframework.checker.index.qual.NonNegative;

/** What the SIMD loops of both precisions share. */
final class Lanes {
  private Lanes() {}

  /** Where a loop that takes {@code stride} entries at a time, a power of two, must stop. */
  static @NonNegative int end(@NonNegative int from, int to, int stride) {
    return Math.max(from, from + ((to - from) & -stride));
  }

  /**
   * Shuffles that total a vector's lanes when each in turn is applied and added. The order of
   * {@code reduceLanes} is unspecified, and may change when a loop gets compiled.
   */
  @SuppressWarnings("unchecked") // Java has no generic array creation.
  static <E> VectorShuffle<E>[] swaps(VectorSpecies<E> species) {
    VectorShuffle<?>[] swaps =
        new VectorShuffle<?>[Integer.numberOfTrailingZeros(species.length())];
    for (int i = 0; i < swaps.length; i++) {
      int distance = 1 << i;
      swaps[i] = VectorShuffle.fromOp(species, lane -> lane ^ distance);
    }
    return (VectorShuffle<E>[]) swaps;
  }
}
