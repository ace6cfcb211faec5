package dev.tailbound.core;

import dev.tailbound.core.internal.WorkingNorm;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A norm for use in a loop, on one thread and at one dimension. It gives the norm's own results,
 * but keeps the arrays that a matrix or block norm would allocate at each call.
 */
public final class NormWorkspace<V> {
  private final Norm<V> norm;
  private final int dimension;
  private @Nullable WorkingNorm<V> measuring;
  private @Nullable WorkingNorm<V> aiming;

  private NormWorkspace(Norm<V> norm, int dimension) {
    this.norm = norm;
    this.dimension = dimension;
  }

  public static <V> NormWorkspace<V> of(Norm<V> norm, int dimension) {
    Require.atLeast("the dimension", dimension, 1);
    return new NormWorkspace<>(norm, dimension);
  }

  /** As {@link Norm#dual}. */
  public double dual(@Dual V g) {
    requireDimension(g);
    if (!(norm instanceof BuiltInNorm<V>)) {
      return norm.dual(g);
    }
    WorkingNorm<V> working = measuring;
    if (working == null) {
      working = BuiltInNorm.working(norm, dimension, BuiltInNorm.Use.ONE_MEASUREMENT);
      measuring = working;
    }
    working.measure(g);
    return working.norm();
  }

  /** As {@link Norm#direction}. */
  public void direction(@Dual V g, @Primal V out) {
    requireDimension(g);
    if (!(norm instanceof BuiltInNorm<V> builtIn)) {
      norm.direction(g, out);
      return;
    }
    WorkingNorm<V> working = aiming;
    if (working == null) {
      working = BuiltInNorm.working(norm, dimension, BuiltInNorm.Use.ONE_DIRECTION);
      aiming = working;
    }
    builtIn.direction(working, g, out);
  }

  private void requireDimension(@Dual V g) {
    int given = norm.space().dimension(g);
    if (given != dimension) {
      throw new IllegalArgumentException(
          "the work space is for dimension " + dimension + ", but the vector has " + given);
    }
  }
}
