package dev.tailbound.core;

import dev.tailbound.core.internal.EuclideanWorkingNorm;
import dev.tailbound.core.internal.MatrixRoom;
import dev.tailbound.core.internal.PowerWorkingNorm;
import dev.tailbound.core.internal.WorkingNorm;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Optional;
import java.util.OptionalDouble;

/** See {@link Norm#lp}. */
final class LpNorm<V> extends BuiltInNorm<V> {
  private final Space<V> space;
  private final double primalExponent;
  private final double dualExponent;

  LpNorm(Space<V> space, double primalExponent) {
    this.space = space;
    this.primalExponent =
        Require.that(primalExponent >= 1, "the primal exponent", primalExponent, "at least 1");
    this.dualExponent =
        Double.isInfinite(primalExponent) ? 1 : primalExponent / (primalExponent - 1);
  }

  @Override
  public Space<V> space() {
    return space;
  }

  @Override
  public double primal(@Primal V w) {
    return norm(w, primalExponent);
  }

  @Override
  public double dual(@Dual V g) {
    return norm(g, dualExponent);
  }

  private double norm(@AnySide V v, double exponent) {
    return isEuclidean()
        ? space.euclideanNorm(v)
        : new PowerWorkingNorm<>(space.sweeps(), exponent, v).normOf(v);
  }

  @Override
  public void direction(@Dual V g, @Primal V out) {
    space.requireSameDimension(g, out);
    // A power that overflowed is redone from g, which must therefore outlive it.
    @Dual V source = g == out ? space.copy(g) : g;
    WorkingNorm<V> workingNorm = workingNorm(out);
    workingNorm.aim(source, isEuclidean() ? space.sweeps().sumSquares(source) : Double.NaN);
    if (!workingNorm.finite()) {
      requireFinite(source);
    }
    writeDirection(workingNorm, source, out);
  }

  @Override
  public Optional<Smoothness> dualSmoothness() {
    if (dualExponent == 1 || Double.isInfinite(dualExponent)) {
      return Optional.empty();
    }
    return Optional.of(
        dualExponent >= 2
            ? new Smoothness(2, dualExponent - 1)
            : new Smoothness(dualExponent, Math.pow(2, 2 - dualExponent)));
  }

  @Override
  public boolean smoothnessSurvivesBlocks() {
    return dualExponent >= 2 && Double.isFinite(dualExponent);
  }

  @Override
  public OptionalDouble lpRadius(double exponent, int dimension) {
    Require.that(exponent >= 1, "the exponent", exponent, "at least 1");
    Require.atLeast("the dimension", dimension, 1);
    return OptionalDouble.of(Math.pow(dimension, Math.max(0, 1 / exponent - 1 / primalExponent())));
  }

  @Override
  void requireDimension(int dimension) {}

  @Override
  WorkingNorm<V> workingNorm(int dimension, Use use, MatrixRoom<V> room) {
    return workingNorm(space.zeros(use.aims() && !isEuclidean() ? dimension : 0));
  }

  @Override
  void visit(StateVisitor state, String prefix) {
    state.setting(prefix + "norm", "l_a");
    state.setting(prefix + "primal exponent", primalExponent);
  }

  @Override
  Optional<Norm<V>> directedBy(NewtonSchulz iteration) {
    return Optional.empty();
  }

  double primalExponent() {
    return primalExponent;
  }

  double dualExponent() {
    return dualExponent;
  }

  boolean isEuclidean() {
    return primalExponent == 2;
  }

  /** Returns a working copy of the dual norm that may write to {@code powers}. */
  WorkingNorm<V> workingNorm(@AnySide V powers) {
    return isEuclidean()
        ? new EuclideanWorkingNorm<>(space.sweeps())
        : new PowerWorkingNorm<>(space.sweeps(), dualExponent, powers);
  }

  @Override
  public String toString() {
    return "l_" + primalExponent + " on " + space;
  }
}
