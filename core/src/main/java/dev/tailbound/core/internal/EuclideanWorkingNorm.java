package dev.tailbound.core.internal;

import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Dual;

/** The l_2 norm, whose direction is the vector itself and so needs no array of its own. */
public final class EuclideanWorkingNorm<V> extends WorkingNorm<V> {
  public EuclideanWorkingNorm(Sweeps<V> sweeps) {
    super(sweeps);
  }

  /** Returns ‖v‖₂ and allocates nothing. */
  public static <V> double norm(Sweeps<V> sweeps, @AnySide V v) {
    double sumSquares = sweeps.sumSquares(v);
    if (sweeps.precision().trusts(sumSquares)) {
      return Math.sqrt(sumSquares);
    }
    double max = sweeps.maxAbs(v);
    return max * relativeTo(max, sweeps, v);
  }

  @Override
  public void measure(@Dual V v) {
    measure(v, sweeps.sumSquares(v));
  }

  private void measure(@AnySide V v, double sumSquares) {
    if (sweeps.precision().trusts(sumSquares)) {
      unit = Math.sqrt(sumSquares);
      relative = 1;
    } else {
      unit = sweeps.maxAbs(v);
      relative = relativeTo(unit, sweeps, v);
    }
  }

  private static <V> double relativeTo(double max, Sweeps<V> sweeps, @AnySide V v) {
    return max > 0 && Double.isFinite(max)
        ? Math.sqrt(WideRange.relativePowers(sweeps, v, max, 2, null))
        : 1;
  }

  @Override
  public void aim(@Dual V v, double sumSquares) {
    measure(v, sumSquares);
    headingUnit = unit;
    headingRelative = relative;
  }

  @Override
  protected @AnySide V heading(@Dual V v) {
    return v;
  }
}
