package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.qual.Fresh;

/** Lets plain numbers pass for a point or a gradient. */
final class Sides {
  static final PlainNorm EUCLIDEAN = new PlainNorm(2);

  private Sides() {}

  @SuppressWarnings("return") // Radii and residuals lie on neither side, yet norms measure them.
  static double @Fresh [] any(double[] entries) {
    return entries;
  }

  /** Returns the l_2 norm, at any scale. */
  static double length(double[] entries) {
    return EUCLIDEAN.primal(any(entries));
  }
}
