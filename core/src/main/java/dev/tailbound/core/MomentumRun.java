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

  /**
   * Returns ‖m_t‖_*. With an inexact direction or Nesterov momentum a step has no use for it, so it
   * is measured on request, which for a matrix takes a singular value decomposition.
   */
  double momentumNorm();

  /**
   * Returns J_t = ⟨u_t, d(u_t)⟩/(1 + δ₁), where u_t is the vector whose direction the last step
   * took. It is ‖m_t‖_* for plain momentum and an exact direction, and stands for it in the
   * guarantees otherwise. Reading it costs nothing.
   */
  default double alignment() {
    return momentumNorm();
  }

  /** Returns the clip's norm of the last gradient before clipping, or 0 before the first. */
  @Override
  double gradientNorm();

  /** Returns min(1, τ/{@link #gradientNorm}) for the last gradient, or 1 before the first. */
  @Override
  double clipFactor();
}
