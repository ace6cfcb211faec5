package dev.tailbound.core;

import dev.tailbound.qual.Dual;

/**
 * A run that keeps m_t = β·m_{t−1} + α·clip(g_t), with its inner values open to inspection. Not for
 * others to implement.
 */
public interface MomentumRun<V> extends Run<V> {
  /** Lends m_t until the next step. */
  @Dual
  V momentum();

  /** Returns ‖m_t‖_*. */
  double momentumNorm();

  /** Returns the dual norm of the last gradient before clipping, or 0 before the first. */
  double gradientNorm();

  /** Returns min(1, τ/‖g_t‖_*) for the last gradient, or 1 before the first. */
  double clipFactor();
}
