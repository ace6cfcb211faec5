package dev.tailbound.concentration.internal;

import dev.tailbound.core.Smoothness;
import dev.tailbound.core.internal.common.Require;

/** The constants of the sharp bounds, rounded up. */
public final class SharpConstants {
  private SharpConstants() {}

  /** Returns c_p = (p − 1)^(p − 1)/p^p, the least c with x − 1 ≤ c·x^p for all x ≥ 0. */
  public static double clipBias(double moment) {
    return Upward.quotient(Upward.power(Upward.quotient(moment - 1, moment), moment - 1), moment);
  }

  /** Returns κ with E‖X − EX‖² ≤ κ·E‖X‖²: min(C, 4) for the exponent 2, and otherwise 4. */
  public static double centring(Smoothness smoothness) {
    return smoothness.exponent() == 2 ? Math.min(smoothness.constant(), 4) : 4;
  }

  /** Returns C, and refuses a norm that is not (2, C)-smooth. */
  public static double twoSmooth(Smoothness smoothness, String bound) {
    double exponent = smoothness.exponent();
    Require.that(exponent == 2, "the smoothness exponent", exponent, "2 for " + bound);
    return smoothness.constant();
  }
}
