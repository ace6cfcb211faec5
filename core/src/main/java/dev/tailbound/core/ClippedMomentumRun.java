package dev.tailbound.core;

import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.WorkingNorm;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** The state of a method that keeps m_t = β·m_{t−1} + α·clip(g_t). Subclasses take the step. */
abstract class ClippedMomentumRun<V> extends AbstractRun<V> implements MomentumRun<V> {
  final Settings settings;
  final WorkingNorm<V> workingNorm;
  final @Primal V w;
  final @Dual V m;
  private final Norm<V> norm;
  private double gradientNorm;
  private double clipFactor = 1;
  private double momentumNorm;

  ClippedMomentumRun(String method, Norm<V> norm, Settings settings, @Primal V start) {
    super(method, norm.space(), start);
    this.norm = norm;
    this.settings = settings;
    this.workingNorm = WorkingNorms.forStepping(norm, dimension);
    this.w = space.copy(start);
    this.m = space.zeros(dimension);
  }

  /** Measures g_t, which fixes its clip, and refuses it if it is not finite. */
  final void measure(@Dual V gradient) {
    workingNorm.measure(gradient);
    if (!workingNorm.finite()) {
      requireFinite(gradient);
    }
    gradientNorm = workingNorm.norm();
    clipFactor = workingNorm.clipFactor(settings.tau());
  }

  /** Takes Σ m² of the new momentum, prepares d(m), and returns whether m is not zero. */
  final boolean aim(double sumSquares) {
    workingNorm.aim(m, sumSquares);
    momentumNorm = hasDecayedAway(workingNorm.norm()) ? 0 : workingNorm.norm();
    if (momentumNorm == 0) {
      space.clear(m);
    }
    return momentumNorm > 0;
  }

  /**
   * Rounding stops the decay of subnormal entries above zero, and a normalised step would follow
   * them for ever. In a high dimension they can stop while their norm is still normal.
   */
  private boolean hasDecayedAway(double newNorm) {
    return newNorm < space.minNormal()
        || (gradientNorm == 0
            && newNorm >= momentumNorm
            && space.sweeps().maxAbs(m) < space.minNormal());
  }

  static <V> void visitSettings(StateVisitor state, Norm<V> norm, Settings settings) {
    if (norm instanceof LpNorm<V> lp) {
      state.setting("norm", "l_a");
      state.setting("primal exponent", lp.primalExponent());
    } else {
      state.setting("norm", "custom");
    }
    state.setting("alpha", settings.alpha());
    state.setting("tau", settings.tau());
  }

  @Override
  protected void visit(StateVisitor state) {
    visitSettings(state, norm, settings);
    gradientNorm = state.scalar("gradient norm", gradientNorm);
    clipFactor = state.scalar("clip factor", clipFactor);
    momentumNorm = state.scalar("momentum norm", momentumNorm);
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
  public final double momentumNorm() {
    return momentumNorm;
  }

  @Override
  public final double gradientNorm() {
    return gradientNorm;
  }

  @Override
  public final double clipFactor() {
    return clipFactor;
  }
}
