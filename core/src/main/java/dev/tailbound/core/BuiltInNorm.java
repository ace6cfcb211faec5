package dev.tailbound.core;

import dev.tailbound.core.internal.MatrixRoom;
import dev.tailbound.core.internal.WorkingNorm;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Optional;

/**
 * One of this library's norms, which has fused arithmetic and can describe itself to a checkpoint.
 * The static methods take any norm, and reach a user's through its public methods.
 */
abstract class BuiltInNorm<V> implements Norm<V> {
  /** What a working norm is for. */
  enum Use {
    ONE_MEASUREMENT,
    ONE_DIRECTION,
    CLIPS_OF_A_RUN,
    STEPS_OF_A_RUN;

    boolean aims() {
      return this == ONE_DIRECTION || this == STEPS_OF_A_RUN;
    }
  }

  /** Refuses a length that the norm's shapes do not add up to. */
  abstract void requireDimension(int dimension);

  abstract WorkingNorm<V> workingNorm(int dimension, Use use, MatrixRoom<V> room);

  /** Visits the settings, with the prefix before each name. */
  abstract void visit(StateVisitor state, String prefix);

  /** Returns this norm with the iteration in its spectral parts, or nothing if it has none. */
  abstract Optional<Norm<V>> directedBy(NewtonSchulz iteration);

  static <V> Optional<Norm<V>> directedBy(NewtonSchulz iteration, Norm<V> norm) {
    return norm instanceof BuiltInNorm<V> own ? own.directedBy(iteration) : Optional.empty();
  }

  static <V> WorkingNorm<V> working(Norm<V> norm, int dimension, Use use) {
    return working(norm, dimension, use, new MatrixRoom<V>(norm.space().sweeps()));
  }

  static <V> WorkingNorm<V> working(Norm<V> norm, int dimension, Use use, MatrixRoom<V> room) {
    if (norm instanceof BuiltInNorm<V> own) {
      own.requireDimension(dimension);
      return own.workingNorm(dimension, use, room);
    }
    return new CustomWorkingNorm<>(norm, use.aims() ? dimension : 0);
  }

  static <V> void visit(StateVisitor state, String prefix, Norm<V> norm) {
    if (norm instanceof BuiltInNorm<V> own) {
      own.visit(state, prefix);
    } else {
      state.setting(prefix + "norm", "custom");
    }
  }

  /** Returns whether two norms are known to be one. */
  static <V> boolean same(Norm<V> one, Norm<V> other) {
    return one.equals(other)
        || (one instanceof LpNorm<V> first
            && other instanceof LpNorm<V> second
            && first.primalExponent() == second.primalExponent());
  }

  @Override
  public double dual(@Dual V g) {
    WorkingNorm<V> workingNorm = working(this, space().dimension(g), Use.ONE_MEASUREMENT);
    workingNorm.measure(g);
    return workingNorm.norm();
  }

  @Override
  public void direction(@Dual V g, @Primal V out) {
    direction(working(this, space().dimension(g), Use.ONE_DIRECTION), g, out);
  }

  final void direction(WorkingNorm<V> workingNorm, @Dual V g, @Primal V out) {
    space().requireSameDimension(g, out);
    requireFinite(g);
    workingNorm.aim(g, space().sweeps().sumSquares(g));
    writeDirection(workingNorm, g, out);
  }

  final void requireFinite(@Dual V g) {
    if (!Double.isFinite(space().sweeps().maxAbs(g))) {
      throw new IllegalArgumentException(
          "a vector has no direction if its entry "
              + space().sweeps().firstNonFinite(g)
              + " is not finite");
    }
  }

  final void writeDirection(WorkingNorm<V> aimed, @Dual V g, @Primal V out) {
    if (aimed.norm() == 0) {
      space().clear(out);
    } else {
      aimed.direction(g, out);
    }
  }
}
