package dev.tailbound.core;

import dev.tailbound.core.internal.common.Require;

/**
 * The step size η, the momentum weight α = 1 − β and the clip level τ of a momentum method.
 *
 * <p>α is what is stored, because the theorems use values near 1e-8, which β would hold to only
 * eight digits. In {@code float[]} an α below about 1e-6 is largely lost to rounding.
 */
public final class Settings {
  private final Schedule schedule;
  private final double alpha;
  private final double tau;

  private Settings(Schedule schedule, double alpha, double tau) {
    this.schedule = schedule;
    this.alpha = Require.that(alpha > 0 && alpha <= 1, "alpha", alpha, "in (0, 1]");
    this.tau = Require.clipLevel(tau);
  }

  /** Takes α in (0, 1] and τ &gt; 0. An infinite τ clips nothing. */
  public static Settings ofAlpha(Schedule schedule, double alpha, double tau) {
    return new Settings(schedule, alpha, tau);
  }

  /** Takes β in [0, 1) and τ &gt; 0. An infinite τ clips nothing. */
  public static Settings ofBeta(Schedule schedule, double beta, double tau) {
    return new Settings(schedule, 1 - Require.decay("beta", beta), tau);
  }

  public Schedule schedule() {
    return schedule;
  }

  public double alpha() {
    return alpha;
  }

  public double beta() {
    return 1 - alpha;
  }

  public double tau() {
    return tau;
  }

  @Override
  public String toString() {
    return "eta_1 = " + schedule.rate(1) + ", alpha = " + alpha + ", tau = " + tau;
  }
}
