package dev.tailbound.core;

import dev.tailbound.core.internal.common.Require;

/**
 * Lion, which is {@link NormalizedSgd} in l_∞ with β = β₂ and ζ = 1 − β₁/β₂. As in {@code
 * optax.lion}, it steps along the sign of β₁·m_{t−1} + (1 − β₁)·g_t. Its weight decay starts at 0.
 */
public final class Lion {
  private Lion() {}

  /** Takes β₁ = 0.9, β₂ = 0.99 and no clip. */
  public static <V> NormalizedSgd<V> of(Space<V> space, Schedule schedule) {
    return of(space, Settings.ofBeta(schedule, 0.99, Double.POSITIVE_INFINITY), 0.9);
  }

  /** Takes β₂ as the settings' β, and β₁ in [0, β₂]. The clip is in l_2. */
  public static <V> NormalizedSgd<V> of(Space<V> space, Settings settings, double beta1) {
    // Settings keep 1 − β, so equal betas are equal only in that form.
    double excess = (1 - beta1) - settings.alpha();
    Require.that(beta1 >= 0 && excess >= 0, "beta1", beta1, "from 0 to beta2 = " + settings.beta());
    return NormalizedSgd.of(Norm.lp(space, Double.POSITIVE_INFINITY), settings)
        .withClipNorm(Norm.euclidean(space))
        .withGradientShare(excess == 0 ? 0 : excess / settings.beta());
  }
}
