package dev.tailbound.core.internal;

import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.core.internal.kernel.ConvexLoops;
import dev.tailbound.core.internal.kernel.Precision;
import dev.tailbound.qual.AnySide;
import org.checkerframework.checker.nullness.qual.MonotonicNonNull;

/**
 * The vector arithmetic of the convex methods. Their factors are quotients of weights and norms,
 * which can leave the range of a double although every product with an entry is ordinary.
 */
public final class WideSpace<V> {
  /** How {@link Space} hands its instance to other packages without making it public. */
  public interface Access {
    <V> WideSpace<V> of(Space<V> space);
  }

  private static volatile @MonotonicNonNull Access access;

  private final Sweeps<V> sweeps;
  private final ConvexLoops<V> convex;
  private final Precision precision;

  public WideSpace(Sweeps<V> sweeps) {
    this.sweeps = sweeps;
    this.convex = sweeps.loops().convex();
    this.precision = sweeps.precision();
  }

  public static void reachSpacesBy(Access way) {
    access = way;
  }

  public static <V> WideSpace<V> of(Space<V> space) {
    if (access == null) {
      throw new IllegalStateException("no space has been made");
    }
    return access.of(space);
  }

  /** Returns an eighth of the largest entry, so that a few such lengths add without overflow. */
  public double reach() {
    return precision.maxValue() / 8;
  }

  /** Sets norm = ‖x‖₂ and returns −1, or returns the index of the first NaN or infinity. */
  public int measure(@AnySide V x, Wide norm) {
    return measure(x, sweeps.sumSquares(x), norm);
  }

  private int measure(@AnySide V x, double sumSquares, Wide norm) {
    if (precision.trusts(sumSquares)) {
      norm.set(Math.sqrt(sumSquares));
      return -1;
    }
    double max = sweeps.maxAbs(x);
    if (!Double.isFinite(max)) {
      return sweeps.firstNonFinite(x);
    }
    norm.set(max)
        .times(max == 0 ? 0 : Math.sqrt(WideRange.relativePowers(sweeps, x, max, 2, null)));
    return -1;
  }

  /** Sets y = a·x. */
  public void assign(@AnySide V y, Wide a, @AnySide V x) {
    if (fits(a)) {
      sweeps.scale(y, a.value(), x);
      return;
    }
    for (int i = 0; i < sweeps.length(y); i++) {
      sweeps.set(y, i, a.applyTo(sweeps.get(x, i)));
    }
  }

  /** Sets y = y + a·x. */
  public void add(@AnySide V y, Wide a, @AnySide V x) {
    if (fits(a)) {
      sweeps.addScaled(y, a.value(), x);
      return;
    }
    for (int i = 0; i < sweeps.length(y); i++) {
      sweeps.set(y, i, sweeps.get(y, i) + a.applyTo(sweeps.get(x, i)));
    }
  }

  /**
   * Sets y = y − share·y + a·x, which must be finite, and norm = ‖y‖₂, in one pass where it can.
   */
  public void addAndMeasure(@AnySide V y, double share, Wide a, @AnySide V x, Wide norm) {
    if (fits(a)) {
      measure(y, sweeps.mix(y, share, x, a.value()), norm);
    } else {
      shrink(y, share);
      add(y, a, x);
      measure(y, norm);
    }
  }

  /** Sets y = y − share·y, rounded as {@link #addAndMeasure} rounds it. */
  public void shrink(@AnySide V y, double share) {
    if (share != 0) {
      sweeps.mix(y, share, y, 0);
    }
  }

  /**
   * Refuses to move w by a length that could overflow an entry. A length below the spacing of the
   * largest numbers cannot, so an ordinary step does not read w.
   */
  public void requireRoom(@AnySide V w, double length) {
    double max = precision.maxValue();
    if (!(length < max * precision.unitRoundoff() / 4 || length + sweeps.maxAbs(w) < max / 2)) {
      throw Require.divergence(length, precision.keyword());
    }
  }

  public ConvexLoops<V> convexLoops() {
    return convex;
  }

  /** Whether the {@link #convexLoops} take this share. */
  public boolean isOrdinaryShare(double share) {
    return share == 0 || (share <= 0.5 && precision.holds(share));
  }

  /** Does {@link ConvexLoops#average} for any share in [0, 1]. */
  public void average(
      @AnySide V out, @AnySide V mean, @AnySide V remainder, double share, @AnySide V x) {
    if (isOrdinaryShare(share)) {
      convex.average(out, mean, remainder, share, x, 0, sweeps.length(out));
    } else {
      // A large share loses no more to the rounding of the mean than to that of its own term.
      blend(out, mean, share, x);
      WideRange.addScaled(sweeps, out, 1 - share, remainder, 1);
      sweeps.clear(remainder);
    }
  }

  /** Sets out = (1 − share)·from + share·x, where {@code out} is not x. */
  public void blend(@AnySide V out, @AnySide V from, double share, @AnySide V x) {
    sweeps.scale(out, 1, from);
    WideRange.mix(sweeps, out, share, 1, x, 1);
  }

  public void clamp(@AnySide V x, @AnySide V lower, @AnySide V upper) {
    convex.clamp(x, lower, upper, 0, sweeps.length(x));
  }

  private boolean fits(Wide factor) {
    return factor.isZero() || precision.holds(factor.value());
  }
}
