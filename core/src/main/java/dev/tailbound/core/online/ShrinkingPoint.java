package dev.tailbound.core.online;

import dev.tailbound.core.Space;
import dev.tailbound.core.internal.WideSpace;
import dev.tailbound.qual.Primal;

/**
 * The point v − share·v. A ball's projection leaves the share owing, for the next move to take in
 * its own pass, which saves writing the vector twice a round. Whoever takes it gets the same bits.
 */
final class ShrinkingPoint<V> {
  /** Up to this share, the two roundings and its own err less than a rounded factor would. */
  static final double LARGEST_SHARE = 0.25;

  final @Primal V vector;
  double share;
  private final WideSpace<V> wide;

  ShrinkingPoint(Space<V> space, @Primal V start) {
    this.vector = space.copy(start);
    this.wide = WideSpace.of(space);
  }

  /** Returns the vector, which is then the point itself. */
  @Primal
  V settled() {
    wide.shrink(vector, share);
    share = 0;
    return vector;
  }
}
