package dev.tailbound.core.internal;

import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * One run's working copy of a norm: it measures a dual vector v, and then clips v or moves along
 * d(v) without the pass that normalising an array would cost.
 *
 * <p>The last norm measured is kept as the product {@code unit·relative}, which may overflow
 * although each factor is finite. Not thread-safe.
 */
public abstract class WorkingNorm<V> {
  protected final Sweeps<V> sweeps;
  protected double unit;
  protected double relative;

  /** After {@link #aim}, d(v) = heading/(headingUnit·headingRelative). */
  protected double headingUnit;

  protected double headingRelative;

  protected WorkingNorm(Sweeps<V> sweeps) {
    this.sweeps = sweeps;
  }

  /** Measures v. The norm's unit is then NaN or infinite exactly if an entry of v is. */
  public abstract void measure(@Dual V v);

  /** Measures v, whose Σ v² the caller already has, and prepares {@link #heading}. */
  public abstract void aim(@Dual V v, double sumSquares);

  /** Returns a positive multiple of d(v), for the v last aimed at. */
  protected abstract @AnySide V heading(@Dual V v);

  public final double norm() {
    return unit * relative;
  }

  public final boolean finite() {
    return Double.isFinite(unit);
  }

  /** Returns min(1, τ/‖v‖) for the v last measured. */
  public final double clipFactor(double tau) {
    return norm() <= tau ? 1 : tau / relative / unit;
  }

  /** Clips the v last measured, in place. */
  public final void clip(@Dual V v, double tau) {
    if (norm() > tau) {
      WideRange.scale(sweeps, v, tau / relative, v, unit);
    }
  }

  /** Sets m = (1 − α)·m + α·clip(g) for the g last measured, and returns Σ m². */
  public final double mixClipped(@Dual V m, double alpha, @Dual V g, double tau) {
    return norm() <= tau
        ? WideRange.mix(sweeps, m, alpha, 1, g, 1)
        : WideRange.mix(sweeps, m, alpha, tau / relative, g, unit);
  }

  /** Sets out = d(v), for the non-zero v last aimed at. */
  public final void direction(@Dual V v, @Primal V out) {
    WideRange.scale(sweeps, out, 1 / headingRelative, heading(v), headingUnit);
  }

  /** Sets w = w − η·d(v), for the non-zero v last aimed at. */
  public final void descend(@Primal V w, double eta, @Dual V v) {
    WideRange.addScaled(sweeps, w, -eta / headingRelative, heading(v), headingUnit);
  }

  /** Descends, and then sets x = w − ahead·d(v), in one pass where it can. */
  public final void descendAndExtrapolate(
      @Primal V w, double eta, @Primal V x, double ahead, @Dual V v) {
    double a = -eta / headingRelative / headingUnit;
    double b = -ahead / headingRelative / headingUnit;
    if (sweeps.precision().holds(a) && (ahead == 0 || sweeps.precision().holds(b))) {
      sweeps.addScaledTwice(w, a, x, b, heading(v));
    } else {
      descend(w, eta, v);
      sweeps.scale(x, 1, w);
      descend(x, ahead, v);
    }
  }
}
