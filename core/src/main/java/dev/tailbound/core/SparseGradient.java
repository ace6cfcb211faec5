package dev.tailbound.core;

import dev.tailbound.core.internal.WideRange;
import dev.tailbound.qual.Dual;

/** The gradient of one sparse step: checked, with repeated indices merged, and then clipped. */
final class SparseGradient {
  /** For each coordinate, its place among the entries plus 1. It is all 0 between steps. */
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
    size = 0;
    for (int k = 0; k < count; k++) {
      int index = at[k];
      if (places[index] == 0) {
        indices[size] = index;
        values[size] = 0;
        places[index] = ++size;
      }
      values[places[index] - 1] += space.get(given, k);
    }
    for (int k = 0; k < size; k++) {
      places[indices[k]] = 0;
    }
    for (int k = 0; k < size; k++) {
      if (!Double.isFinite(values[k])) {
        throw new NonFiniteGradientException(step, indices[k], values[k]);
      }
    }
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
