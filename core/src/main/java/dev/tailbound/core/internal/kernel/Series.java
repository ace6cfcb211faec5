package dev.tailbound.core.internal.kernel;

/** Taylor coefficients. */
final class Series {
  private static final double LN2 = StrictMath.log(2);

  private Series() {}

  /** Of s^(2k + 1) in log₂((1 + s)/(1 − s)). */
  static double log2(int k) {
    return 2 / (LN2 * (2 * k + 1));
  }

  /** Of r^k in 2^r. */
  static double exp2(int k) {
    return k == 0 ? 1 : exp2(k - 1) * LN2 / k;
  }
}
