package dev.tailbound.core;

import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.AdamMoments;
import dev.tailbound.core.internal.GradientClip;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * What {@link Adam} and {@link Lamb} share: a clip in l_2, and Adam's moments of what it leaves.
 */
abstract class AdamMomentsRun<V> extends AbstractRun<V> {
  final AdamMoments<V> moments;
  final @Primal V w;
  private final Schedule schedule;
  private final GradientClip<V> clip;

  AdamMomentsRun(
      String method,
      Space<V> space,
      Schedule schedule,
      AdamMoments.Decays decays,
      double tau,
      @Primal V start) {
    super(method, space, start);
    this.schedule = schedule;
    this.clip = GradientClip.euclidean(space.sweeps(), tau, dimension);
    this.moments = new AdamMoments<>(space, dimension, decays);
    this.w = space.copy(start);
  }

  /** Moves w by the updated moments. */
  abstract void move(double eta);

  @Override
  public final void requireReady(long t) {
    rate(schedule, t);
  }

  @Override
  protected final void advance(long t, @Dual V gradient) {
    double eta = rate(schedule, t);
    clip.measure(t, gradient);
    moments.update(t, clip.clipped(gradient));
    move(eta);
  }

  @Override
  protected void visit(StateVisitor state) {
    clip.visitAdded(state);
    moments.visit(state);
    state.vector("iterate", space, w);
  }

  @Override
  public final @Primal V query() {
    return w;
  }

  @Override
  public final @Primal V iterate() {
    return w;
  }

  @Override
  public final double gradientNorm() {
    return clip.gradientNorm();
  }

  @Override
  public final double clipFactor() {
    return clip.factor();
  }
}
