package dev.tailbound.core;

import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.Gauge;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** The recursion m_t = β·m_{t−1} + α·clip(g_t). Subclasses say how m_t moves the iterate. */
abstract class ClippedMomentumRun<V> extends AbstractRun<V> implements MomentumRun<V> {
  final Settings settings;
  final Gauge<V> gauge;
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
    this.gauge = Gauges.forStepping(norm, dimension);
    this.w = space.copy(start);
    this.m = space.zeros(dimension);
  }

  /** Moves with the rate η &gt; 0 and the momentum m ≠ 0, at which the gauge is aimed. */
  abstract void move(double eta);

  /** Takes the place of {@link #move} when η or m is zero. */
  void rest() {}

  @Override
  protected final void advance(long t, @Dual V gradient) {
    double eta = rate(settings.schedule(), t);
    gauge.measure(gradient);
    if (!gauge.finite()) {
      requireFinite(gradient);
    }
    gradientNorm = gauge.norm();
    clipFactor = gauge.clipFactor(settings.tau());
    gauge.aim(m, gauge.mixClipped(m, settings.alpha(), gradient, settings.tau()));
    momentumNorm = hasDecayedAway(gauge.norm()) ? 0 : gauge.norm();
    if (momentumNorm == 0) {
      space.clear(m);
    }
    if (momentumNorm > 0 && eta > 0) {
      move(eta);
    } else {
      rest();
    }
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
