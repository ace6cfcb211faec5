package dev.tailbound.core.internal;

import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Primal;

/**
 * Refuses a move that could overflow a point. It carries a bound on the point's entries from step
 * to step, and reads the point only when that bound nears the end of the range.
 */
public final class Headroom<V> {
  /** Far more than a step's rounding, so that the bound stays a bound. */
  private static final double MARGIN = 1 + 0x1p-10;

  private final Sweeps<V> sweeps;
  private final double limit;

  /** A move below the spacing of the largest numbers cannot overflow, wherever it starts. */
  private final double harmless;

  /** Infinite while unknown: at the start, which may be a checkpoint, and after a harmless move. */
  private double bound = Double.POSITIVE_INFINITY;

  public Headroom(Sweeps<V> sweeps) {
    this.sweeps = sweeps;
    this.limit = sweeps.precision().maxValue();
    this.harmless = limit * sweeps.precision().unitRoundoff() / 4;
  }

  /** Admits a step after which no entry exceeds max(1, growth)·max|w| + length. */
  public void require(@Primal V w, double growth, double length) {
    if (!admits(growth, length)) {
      requireFrom(sweeps.maxAbs(w), growth, length);
    }
  }

  /** Admits the step if the bound alone shows that it fits. If not, ask {@link #requireFrom}. */
  public boolean admits(double growth, double length) {
    if (growth <= 1 && length < harmless) {
      bound = Double.POSITIVE_INFINITY;
      return true;
    }
    double next = (Math.max(1, growth) * bound + length) * MARGIN;
    if (next <= limit) {
      bound = next;
      return true;
    }
    return false;
  }

  /** Admits or refuses the step, given max|w|. */
  public void requireFrom(double largest, double growth, double length) {
    bound = largest;
    if (!admits(growth, length)) {
      throw Require.divergence(
          Math.max(0, growth - 1) * largest + length, sweeps.precision().keyword());
    }
  }
}
