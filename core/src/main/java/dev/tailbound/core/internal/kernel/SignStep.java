package dev.tailbound.core.internal.kernel;

import dev.tailbound.qual.AnySide;

/**
 * The operands of {@link Loops#signStep}. It is made once and filled in before every step, so that
 * a step allocates nothing.
 */
public final class SignStep<V> {
  final @AnySide V w;
  final @AnySide V m;
  @AnySide V g;
  double share;
  double weight;
  double decay;
  double eta;

  public SignStep(@AnySide V w, @AnySide V m, @AnySide V g) {
    this.w = w;
    this.m = m;
    this.g = g;
  }

  /** Aims along u = (m − share·m) + weight·g, for w = (w − decay·w) − η·sign(u). */
  public void set(@AnySide V gradient, double share, double weight, double decay, double eta) {
    this.g = gradient;
    this.share = share;
    this.weight = weight;
    this.decay = decay;
    this.eta = eta;
  }
}
