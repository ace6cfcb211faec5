package dev.tailbound.core;

import dev.tailbound.core.internal.EuclideanWorkingNorm;
import dev.tailbound.core.internal.MatrixRoom;
import dev.tailbound.core.internal.NewtonSchulzWorkingNorm;
import dev.tailbound.core.internal.OddQuintic;
import dev.tailbound.core.internal.SchattenWorkingNorm;
import dev.tailbound.core.internal.WorkingNorm;
import dev.tailbound.qual.Primal;
import java.util.Optional;
import java.util.OptionalDouble;
import org.checkerframework.checker.nullness.qual.Nullable;

/** See {@link Norm#schatten}. */
final class SchattenNorm<V> extends BuiltInNorm<V> {
  /** The largest k²·n of a k × n matrix that a direction or a run may decompose: 512 × 512. */
  private static final long LARGEST_DECOMPOSITION = 1L << 27;

  private final Space<V> space;
  private final MatrixShape shape;
  private final LpNorm<double[]> ofValues;
  private final @Nullable NewtonSchulz iteration;

  SchattenNorm(
      Space<V> space, MatrixShape shape, double primalExponent, @Nullable NewtonSchulz iteration) {
    this.space = space;
    this.shape = shape;
    this.ofValues = new LpNorm<>(Space.doubles(space.kernel().withThreads(1)), primalExponent);
    this.iteration = iteration;
  }

  @Override
  public Space<V> space() {
    return space;
  }

  @Override
  public double primal(@Primal V w) {
    requireDimension(space.dimension(w));
    return isFrobenius()
        ? space.euclideanNorm(w)
        : decomposing(ofValues.primalExponent(), false).normOf(w);
  }

  @Override
  public Optional<Smoothness> dualSmoothness() {
    if (isFrobenius()) {
      return Optional.of(Smoothness.HILBERT);
    }
    return smoothnessSurvivesBlocks() ? ofValues.dualSmoothness() : Optional.empty();
  }

  @Override
  public boolean smoothnessSurvivesBlocks() {
    return isFrobenius() || ofValues.smoothnessSurvivesBlocks();
  }

  @Override
  public OptionalDouble lpRadius(double exponent, int dimension) {
    requireDimension(dimension);
    // From s = 2 on, the entries' l_s norm is at most the singular values'. Below, go through l_2.
    return OptionalDouble.of(
        ofValues.lpRadius(Math.max(2, exponent), shape.smallerSide()).orElseThrow()
            * Norm.euclidean(space).lpRadius(exponent, dimension).orElseThrow());
  }

  @Override
  public DirectionError directionError() {
    return iteration == null ? DirectionError.NONE : iteration.error(shape.smallerSide());
  }

  /** A single row or column has one singular value, which is its length. */
  private boolean isFrobenius() {
    return ofValues.isEuclidean() || shape.smallerSide() == 1;
  }

  @Override
  void requireDimension(int dimension) {
    if (dimension != shape.size()) {
      throw new IllegalArgumentException(
          "a " + shape + " matrix holds " + shape.size() + " entries, not " + dimension);
    }
  }

  @Override
  WorkingNorm<V> workingNorm(int dimension, Use use, MatrixRoom<V> room) {
    if (iteration != null && use.aims()) {
      OddQuintic quintic = iteration.quintic();
      return new NewtonSchulzWorkingNorm<>(space.sweeps(), shape, quintic, room);
    }
    if (isFrobenius()) {
      return new EuclideanWorkingNorm<>(space.sweeps());
    }
    if (use != Use.ONE_MEASUREMENT
        && (long) shape.smallerSide() * shape.size() > LARGEST_DECOMPOSITION) {
      throw new IllegalArgumentException(
          "a "
              + shape
              + " matrix is too large for "
              + (use.aims() ? "an exact direction" : "a clip in its dual norm")
              + " (the limit is the work of 512x512): "
              + (use.aims() ? "use a Newton-Schulz direction in the spectral norm, and " : "")
              + "clip in l_2");
    }
    return decomposing(ofValues.dualExponent(), use.aims());
  }

  private SchattenWorkingNorm<V> decomposing(double exponent, boolean aims) {
    return new SchattenWorkingNorm<>(
        space.sweeps(), ofValues.space().sweeps(), shape, exponent, aims);
  }

  @Override
  void visit(StateVisitor state, String prefix) {
    state.setting(prefix + "norm", "schatten");
    state.setting(prefix + "primal exponent", ofValues.primalExponent());
    state.setting(prefix + "shape", shape.toString());
    state.setting(prefix + "direction", iteration == null ? "exact" : iteration.toString());
  }

  @Override
  Optional<Norm<V>> directedBy(NewtonSchulz other) {
    return isSpectral()
        ? Optional.of(new SchattenNorm<>(space, shape, Double.POSITIVE_INFINITY, other))
        : Optional.empty();
  }

  private boolean isSpectral() {
    return Double.isInfinite(ofValues.primalExponent());
  }

  @Override
  public String toString() {
    return (isSpectral() ? "spectral" : "Schatten-" + ofValues.primalExponent())
        + (iteration == null ? "" : " (" + iteration + ")")
        + " on "
        + shape
        + " "
        + space;
  }
}
