package dev.tailbound.concentration;

import java.util.function.IntToDoubleFunction;
import java.util.function.LongPredicate;

/** What a {@link LatticeWalk} may cross. Touching it is not crossing, and ∞ is never crossed. */
public final class Barrier {
  private final IntToDoubleFunction height;
  private final boolean twoSided;

  private Barrier(IntToDoubleFunction height, boolean twoSided) {
    this.height = height;
    this.twoSided = twoSided;
  }

  /** Is crossed at step k ≥ 1 if S_k &gt; height(k). */
  public static Barrier above(IntToDoubleFunction height) {
    return new Barrier(height, false);
  }

  /** Is crossed at step k ≥ 1 if |S_k| &gt; height(k). */
  public static Barrier outside(IntToDoubleFunction height) {
    return new Barrier(height, true);
  }

  LongPredicate crossedAt(int step) {
    double level = height.applyAsDouble(step);
    if (Double.isNaN(level)) {
      throw new IllegalArgumentException("the barrier is NaN at step " + step);
    }
    return sum -> (double) (twoSided ? Math.abs(sum) : sum) > level;
  }
}
