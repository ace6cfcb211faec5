package dev.tailbound.core.internal;

import dev.tailbound.core.internal.kernel.Precision;

/** √(a² + b²) for any finite a and b. It keeps the slow {@link Math#hypot} for the extremes. */
public final class Hypotenuse {
  private Hypotenuse() {}

  public static double of(double a, double b) {
    double sum = a * a + b * b;
    return Precision.DOUBLE.trusts(sum) || (a == 0 && b == 0) ? Math.sqrt(sum) : Math.hypot(a, b);
  }
}
