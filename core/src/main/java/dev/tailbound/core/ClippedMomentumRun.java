package dev.tailbound.core;

import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.GradientClip;
import dev.tailbound.core.internal.Headroom;
import dev.tailbound.core.internal.WorkingNorm;
import dev.tailbound.core.internal.checkpoint.AddedEntries;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** The state of a method that keeps m_t = β·m_{t−1} + α·clip(g_t). Subclasses take the step. */
abstract class ClippedMomentumRun<V> extends AbstractRun<V> implements MomentumRun<V> {
  final Settings settings;
  final WorkingNorm<V> direction;
  final GradientClip<V> clip;
  final @Primal V w;
  final @Dual V m;
  final Headroom<V> headroom;

  /** The largest entry of a direction. It is taken as 1 for a norm that does not say. */
  final double largestEntry;

  /** The rate of the step being taken. */
  double eta;

  private final Norm<V> norm;
  private final Norm<V> clipNorm;
  private final DirectionError error;

  /** ⟨u, d(u)⟩ for the u last aimed at. */
  private double pairing;

  ClippedMomentumRun(
      String method, Norm<V> norm, Norm<V> clipNorm, Settings settings, @Primal V start) {
    super(method, norm.space(), start);
    this.norm = norm;
    this.clipNorm = clipNorm;
    this.settings = settings;
    this.direction = BuiltInNorm.working(norm, dimension, BuiltInNorm.Use.STEPS_OF_A_RUN);
    this.clip =
        GradientClip.forMixing(
            BuiltInNorm.working(clipNorm, dimension, BuiltInNorm.Use.CLIPS_OF_A_RUN),
            settings.tau());
    this.error = norm.directionError();
    this.headroom = new Headroom<>(space.sweeps());
    this.largestEntry =
        norm.lpRadius(Double.POSITIVE_INFINITY, dimension).orElse(1) * (1 + error.excess());
    this.w = space.copy(start);
    this.m = space.zeros(dimension);
  }

  /** Refuses a step of rate {@link #eta} that could overflow a point. */
  abstract void requireRoom();

  @Override
  protected final void prepare(long t, @Dual V gradient) {
    eta = rate(settings.schedule(), t);
    clip.measure(t, gradient);
    requireRoom();
  }

  /** Sets m = β·m + α·clip(g), and returns Σ m². */
  final double mix(@Dual V gradient) {
    clip.accept();
    return clip.mixInto(m, settings.alpha(), gradient);
  }

  /** Takes u, which is m or a blend with it, and Σ u². Prepares d(u), and returns whether u ≠ 0. */
  final boolean aim(@Dual V u, double sumSquares) {
    direction.aim(u, sumSquares);
    pairing = hasDecayedAway(direction.norm()) ? 0 : direction.norm();
    // A blend can cancel while the momentum itself is large.
    if (pairing == 0 && (u == m || isSubnormal())) {
      space.clear(m);
    }
    return pairing > 0;
  }

  /** Takes ⟨u, d(u)⟩ from a step that found it without {@link #aim}. */
  final void paired(double value) {
    pairing = value;
  }

  /**
   * Rounding stops the decay of subnormal entries above zero, and a normalised step would follow
   * them for ever. In a high dimension they can stop while their norm is still normal.
   */
  private boolean hasDecayedAway(double newPairing) {
    return newPairing < space.minNormal()
        || (clip.gradientNorm() == 0 && newPairing >= pairing && isSubnormal());
  }

  private boolean isSubnormal() {
    return space.sweeps().maxAbs(m) < space.minNormal();
  }

  @Override
  protected void visit(StateVisitor state) {
    BuiltInNorm.visit(state, "", norm);
    boolean separate = !BuiltInNorm.same(norm, clipNorm);
    AddedEntries.setting(state, "clip", separate ? "separate" : "dual", "dual");
    if (separate) {
      BuiltInNorm.visit(state, "clip's ", clipNorm);
    }
    state.setting("alpha", settings.alpha());
    clip.visit(state);
    pairing = state.scalar("momentum norm", pairing);
    state.vector("iterate", space, w);
    state.vector("momentum", space, m);
  }

  @Override
  public @Primal V query() {
    return w;
  }

  @Override
  public final @Primal V iterate() {
    return w;
  }

  @Override
  public final @Dual V momentum() {
    return m;
  }

  @Override
  public double momentumNorm() {
    return error.excess() == 0 && error.shortfall() == 0 ? pairing : measureMomentum();
  }

  final double measureMomentum() {
    return norm.dual(m);
  }

  @Override
  public final double alignment() {
    return pairing / (1 + error.excess());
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
