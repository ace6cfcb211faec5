package dev.tailbound.core;

import java.util.List;

/**
 * Unconstrained Scion, which is {@link NormalizedSgd} with a norm for each layer. These factories
 * make every layer spectral; for other norms or radii, use {@link Norm#blocks}.
 */
public final class Scion {
  private Scion() {}

  /** Takes β = 0.9 and no clip. */
  public static <V> NormalizedSgd<V> of(
      Space<V> space, List<MatrixShape> shapes, Schedule schedule) {
    return of(space, shapes, Settings.ofBeta(schedule, 0.9, Double.POSITIVE_INFINITY));
  }

  /** Returns Scion on consecutive matrices, with Muon's quintic. The clip is in l_2. */
  public static <V> NormalizedSgd<V> of(
      Space<V> space, List<MatrixShape> shapes, Settings settings) {
    Norm<V> norm = NewtonSchulz.muon().applyTo(BlockNorm.spectral(space, shapes, Scion::radius));
    return NormalizedSgd.of(norm, settings).withClipNorm(Norm.euclidean(space));
  }

  /** Returns √(rows/columns), by which Scion scales a matrix's step. */
  public static double radius(MatrixShape shape) {
    return Math.sqrt((double) shape.rows() / shape.columns());
  }
}
