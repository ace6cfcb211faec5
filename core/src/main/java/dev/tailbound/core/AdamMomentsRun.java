package dev.tailbound.core;

import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.AdamMoments;
import dev.tailbound.core.internal.EuclideanWorkingNorm;
import dev.tailbound.core.internal.GradientClip;
import dev.tailbound.core.internal.Headroom;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * What {@link Adam} and {@link Lamb} share: a clip in l_2, and Adam's moments of what it leaves.
 */
abstract class AdamMomentsRun<V> extends AbstractRun<V> {
  /** A move so far inside a float's range that its exact length is not worth a pass. */
  private static final double HARMLESS = 0x1p100;

  final AdamMoments<V> moments;
  final Headroom<V> headroom;
  final @Primal V w;
  private final Schedule schedule;
  final GradientClip<V> clip;
  private double eta;

  AdamMomentsRun(
      String method,
      Space<V> space,
      Schedule schedule,
      AdamMoments.Decays decays,
      double tau,
      @Primal V start) {
    super(method, space, start);
    this.schedule = schedule;
    this.clip = GradientClip.forMixing(new EuclideanWorkingNorm<V>(space.sweeps()), tau);
    this.moments = new AdamMoments<>(space, space.sweeps(), dimension, decays);
    this.headroom = new Headroom<>(space.sweeps());
    this.w = space.copy(start);
  }

  /** Updates the moments, and moves w by them. */
  abstract void move(long t, @Dual V gradient, double eta);

  /** Refuses a step that could overflow, given a bound on the moments' quotients. */
  abstract void requireRoom(double eta, double quotient);

  @Override
  protected final void prepare(long t, @Dual V gradient) {
    eta = rate(schedule, t);
    clip.measure(t, gradient);
    double quotient = moments.roughQuotientBound(clip.clippedNorm());
    if (!(Math.max(1, eta) * quotient < HARMLESS)) {
      quotient = moments.largestNextQuotient(t, gradient, clip);
    }
    requireRoom(eta, quotient);
  }

  @Override
  protected final void advance(long t, @Dual V gradient) {
    clip.accept();
    move(t, gradient, eta);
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
