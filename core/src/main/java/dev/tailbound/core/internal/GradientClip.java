package dev.tailbound.core.internal;

import dev.tailbound.core.NonFiniteGradientException;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.checkpoint.AddedEntries;
import dev.tailbound.qual.Dual;

/** A run's clip g·min(1, τ/‖g‖), with what it found of the last gradient. */
public final class GradientClip<V> {
  private final WorkingNorm<V> norm;
  private final double tau;
  private final @Dual V clipped;
  private double gradientNorm;
  private double factor = 1;

  /** Returns a clip that can only be mixed into an average. */
  public static <V> GradientClip<V> forMixing(WorkingNorm<V> norm, double tau) {
    return new GradientClip<>(norm, tau, 0);
  }

  /** Returns a clip in l_2 which has room for a {@link #clipped} copy. */
  public static <V> GradientClip<V> euclidean(Sweeps<V> sweeps, double tau, int dimension) {
    int room = Double.isInfinite(tau) ? 0 : dimension;
    return new GradientClip<>(new EuclideanWorkingNorm<>(sweeps), tau, room);
  }

  private GradientClip(WorkingNorm<V> norm, double tau, int room) {
    this.norm = norm;
    this.tau = tau;
    this.clipped = norm.sweeps.zeros(room);
  }

  /** Measures the gradient of step t, and refuses it if it is not finite. */
  public void measure(long t, @Dual V gradient) {
    norm.measure(gradient);
    if (!norm.finite()) {
      int index = norm.sweeps.firstNonFinite(gradient);
      throw new NonFiniteGradientException(t, index, norm.sweeps.get(gradient, index));
    }
  }

  /** Returns ‖clip(g)‖ for the g last measured. */
  public double clippedNorm() {
    return Math.min(norm.norm(), tau);
  }

  /** Returns min(1, τ/‖g‖) for the g last measured. */
  double nextFactor() {
    return norm.clipFactor(tau);
  }

  /** Makes the g last measured the one reported, once its step can no longer be refused. */
  public void accept() {
    gradientNorm = norm.norm();
    factor = nextFactor();
  }

  /** Sets m = (1 − share)·m + share·clip(g) for the g last measured, and returns Σ m². */
  public double mixInto(@Dual V m, double share, @Dual V gradient) {
    return norm.mixClipped(m, share, gradient, tau);
  }

  /** Returns one entry of clip(g) for the g last measured. */
  double clippedAt(@Dual V gradient, int index) {
    double entry = norm.sweeps.get(gradient, index);
    return norm.norm() <= tau ? entry : tau / norm.relative * (entry / norm.unit);
  }

  /** Lends clip(g) for the g last measured. */
  public @Dual V clipped(@Dual V gradient) {
    if (norm.norm() <= tau) {
      return gradient;
    }
    norm.sweeps.copy(gradient, 0, clipped, 0, norm.sweeps.length(gradient));
    norm.clip(clipped, tau);
    return clipped;
  }

  public double gradientNorm() {
    return gradientNorm;
  }

  public double factor() {
    return factor;
  }

  /** Visits τ and what was found. */
  public void visit(StateVisitor state) {
    state.setting("tau", tau);
    gradientNorm = state.scalar("gradient norm", gradientNorm);
    factor = state.scalar("clip factor", factor);
  }

  /** As {@link #visit}, for a method that had no clip in version 1 of the format. */
  public void visitAdded(StateVisitor state) {
    AddedEntries.setting(state, "tau", tau, Double.POSITIVE_INFINITY);
    gradientNorm = AddedEntries.scalar(state, "gradient norm", gradientNorm, Double.NaN);
    factor = AddedEntries.scalar(state, "clip factor", factor, 1);
  }
}
