package dev.tailbound.concentration.internal;

import java.util.function.DoublePredicate;

/** A search of the doubles themselves, which has no tolerance and errs to a known side. */
public final class Bisection {
  private Bisection() {}

  /**
   * Returns the last double in [0, limit] that passes a test which small numbers pass and large
   * ones fail. The result is 0 or has passed, even if rounding blurs the test near its threshold.
   */
  public static double last(double limit, DoublePredicate test) {
    long passed = 0;
    long failed = Double.doubleToLongBits(limit) + 1;
    while (failed - passed > 1) {
      long middle = (passed + failed) >>> 1;
      if (test.test(Double.longBitsToDouble(middle))) {
        passed = middle;
      } else {
        failed = middle;
      }
    }
    return Double.longBitsToDouble(passed);
  }
}
