package dev.tailbound.core;

import java.util.List;

/**
 * Muon, which is {@link NormalizedSgd} in the spectral norm. Its iterates are those of {@code
 * torch.optim.Muon}, but in the space's precision and with no floor of 1e-7 under the divisor.
 */
public final class Muon {
  private Muon() {}

  /** Takes PyTorch's defaults: β = 0.95 and no clip. */
  public static <V> NormalizedSgd<V> of(
      Space<V> space, List<MatrixShape> shapes, Schedule schedule) {
    return of(space, shapes, Settings.ofBeta(schedule, 0.95, Double.POSITIVE_INFINITY));
  }

  /**
   * Returns Muon on consecutive matrices, with five quintic iterations, Nesterov momentum and the
   * weight decay 0.1. The clip is in l_2 over all entries.
   */
  public static <V> NormalizedSgd<V> of(
      Space<V> space, List<MatrixShape> shapes, Settings settings) {
    Norm<V> norm = NewtonSchulz.muon().applyTo(BlockNorm.spectral(space, shapes, Muon::radius));
    return NormalizedSgd.of(norm, settings)
        .withClipNorm(Norm.euclidean(space))
        .withNesterov()
        .withWeightDecay(0.1);
  }

  /** Returns √max(1, rows/columns), by which Muon scales a matrix's step. */
  public static double radius(MatrixShape shape) {
    return Math.max(1, Scion.radius(shape));
  }
}
