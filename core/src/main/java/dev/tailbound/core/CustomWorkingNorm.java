package dev.tailbound.core;

import dev.tailbound.core.internal.WorkingNorm;
import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** A user's norm, reached through its public methods. */
final class CustomWorkingNorm<V> extends WorkingNorm<V> {
  private final Norm<V> norm;
  private final @Primal V direction;

  CustomWorkingNorm(Norm<V> norm, int dimension) {
    super(norm.space().sweeps());
    this.norm = norm;
    this.direction = norm.space().zeros(dimension);
    relative = 1;
    headingUnit = 1;
    headingRelative = 1;
  }

  @Override
  public void measure(@Dual V v) {
    // A user's norm need not pass a NaN on.
    double max = sweeps.maxAbs(v);
    unit = Double.isFinite(max) ? checked(norm.dual(v)) : max;
  }

  @Override
  public void aim(@Dual V v, double sumSquares) {
    unit = checked(norm.dual(v));
    if (unit > 0) {
      norm.direction(v, direction);
    }
  }

  @Override
  protected @AnySide V heading(@Dual V v) {
    return direction;
  }

  private static double checked(double measured) {
    if (!(measured >= 0 && measured < Double.POSITIVE_INFINITY)) {
      throw new IllegalStateException("the norm measured a finite vector as " + measured);
    }
    return measured;
  }
}
