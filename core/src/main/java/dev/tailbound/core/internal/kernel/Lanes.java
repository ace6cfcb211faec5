package dev.tailbound.core.internal.kernel;

import org.checkerframework.checker.index.qual.NonNegative;

/** What the SIMD loops of both precisions share. */
final class Lanes {
  private Lanes() {}

  /** Where a loop that takes {@code stride} entries at a time, a power of two, must stop. */
  static @NonNegative int end(@NonNegative int from, int to, int stride) {
    return Math.max(from, from + ((to - from) & -stride));
  }

  /** As {@link #end}, but leaves a short range to the plain loop, which is done with it sooner. */
  static @NonNegative int endIfLong(@NonNegative int from, int to, int stride) {
    return to - from < 64 ? from : end(from, to, stride);
  }
}
