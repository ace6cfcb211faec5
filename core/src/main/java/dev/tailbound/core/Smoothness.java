package dev.tailbound.core;

import dev.tailbound.core.internal.common.Require;

/**
 * The statement that ‖x + y‖^r ≤ ‖x‖^r + ⟨∇‖x‖^r, y⟩ + C‖y‖^r for all x and y.
 *
 * @param exponent r, in (1, 2]
 * @param constant C, which x = 0 shows to be at least 1
 */
public record Smoothness(double exponent, double constant) {
  /** Of a Hilbert space, where the inequality is an identity. */
  public static final Smoothness HILBERT = new Smoothness(2, 1);

  public Smoothness {
    Require.exponent("the smoothness exponent", exponent);
    Require.that(
        constant >= 1 && Double.isFinite(constant),
        "the smoothness constant",
        constant,
        "finite and at least 1");
  }
}
