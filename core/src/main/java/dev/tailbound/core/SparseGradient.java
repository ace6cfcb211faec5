package dev.tailbound.core;

import dev.tailbound.core.internal.WideRange;
import dev.tailbound.qual.Dual;
import java.util.Arrays;

/** The gradient of one sparse step: checked, with repeated indices merged, and then clipped. */
final class SparseGradient {
  private static final long SLOTS_AN_ENTRY = 16;

  /** 2^32 over the golden ratio, which spreads evenly spaced indices evenly. */
  private static final int SCATTER = 0x9E3779B9;

  /**
   * A hash table from a coordinate to its place among the entries plus 1. A step uses only as much
   * of it as it needs, which therefore stays in the cache.
   */
  private final int[] places;

  private final int[] indices;
  private final double[] values;
  private int size;
  private double norm;
  private double clipFactor = 1;

  SparseGradient(int dimension) {
    places = new int[dimension];
    indices = new int[dimension];
    values = new double[dimension];
  }

  <V> void read(long step, Space<V> space, int[] at, @Dual V given, int count) {
    requireInRange(step, at, space.dimension(given), count);
    int slots = (int) Math.min(places.length, SLOTS_AN_ENTRY * count);
    Arrays.fill(places, 0, slots, 0);
    size = 0;
    for (int k = 0; k < count; k++) {
      int slot = slotOf(at[k], slots);
      if (places[slot] == 0) {
        indices[size] = at[k];
        values[size] = 0;
        places[slot] = ++size;
      }
      values[places[slot] - 1] += space.get(given, k);
    }
    for (int k = 0; k < size; k++) {
      if (!Double.isFinite(values[k])) {
        throw new NonFiniteGradientException(step, indices[k], values[k]);
      }
    }
  }

  /** Returns the slot that holds the index, or else an empty one. */
  private int slotOf(int index, int slots) {
    if (slots == places.length) {
      return index;
    }
    int slot = (int) ((Integer.toUnsignedLong(index * SCATTER) * slots) >>> Integer.SIZE);
    while (places[slot] != 0 && indices[places[slot] - 1] != index) {
      slot = slot == 0 ? slots - 1 : slot - 1;
    }
    return slot;
  }

  private void requireInRange(long step, int[] at, int given, int count) {
    if (count < 0 || count > at.length || count > given) {
      throw outOfRange(
          step, "a count of " + count + ", but " + at.length + " indices and " + given + " values");
    }
    for (int k = 0; k < count; k++) {
      if (at[k] < 0 || at[k] >= places.length) {
        throw outOfRange(
            step, "the index " + at[k] + ", but the point has length " + places.length);
      }
    }
  }

  private static IllegalArgumentException outOfRange(long step, String what) {
    return new IllegalArgumentException("the gradient of step " + step + " has " + what);
  }

  /** Measures the entries in l_q, and scales them down to the level τ if they exceed it. */
  void clip(double q, double tau) {
    double max = 0;
    for (int k = 0; k < size; k++) {
      max = Math.max(max, Math.abs(values[k]));
    }
    double relative = 1;
    if (max > 0 && Double.isFinite(q)) {
      double sum = 0;
      for (int k = 0; k < size; k++) {
        sum += WideRange.relativePower(values[k], max, q - 1) * (values[k] / max);
      }
      relative = q == 2 ? Math.sqrt(sum) : Math.pow(sum, 1 / q);
    }
    norm = max * relative;
    clipFactor = 1;
    if (norm > tau) {
      clipFactor = tau / relative / max;
      for (int k = 0; k < size; k++) {
        values[k] = tau / relative * (values[k] / max);
      }
    }
  }

  int size() {
    return size;
  }

  int index(int k) {
    return indices[k];
  }

  double value(int k) {
    return values[k];
  }

  /** Returns the norm before the last clip. */
  double norm() {
    return norm;
  }

  double clipFactor() {
    return clipFactor;
  }

  void visit(StateVisitor state) {
    norm = state.scalar("gradient norm", norm);
    clipFactor = state.scalar("clip factor", clipFactor);
  }
}
