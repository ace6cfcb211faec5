package dev.tailbound.core;

import dev.tailbound.core.internal.common.Require;

/**
 * The statement that a computed direction d has ‖d‖ ≤ 1 + δ₁ and ⟨g, d⟩ ≥ (1 − δ₂)·‖g‖_* for every
 * g, apart from rounding.
 *
 * @param excess δ₁ ≥ 0
 * @param shortfall δ₂, in [0, 1)
 */
public record DirectionError(double excess, double shortfall) {
  /** Of the exact direction. */
  public static final DirectionError NONE = new DirectionError(0, 0);

  public DirectionError {
    Require.nonNegative("the direction's excess", excess);
    Require.decay("the direction's shortfall", shortfall);
  }

  /** Returns ω = (1 − δ₂)/(1 + δ₁), the least share of ‖g‖_* that d/(1 + δ₁) attains. */
  public double omega() {
    return (1 - shortfall) / (1 + excess);
  }
}
