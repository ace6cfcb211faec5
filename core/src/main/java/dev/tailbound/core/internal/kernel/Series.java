package dev.tailbound.core.internal.kernel;

import org.checkerframework.checker.index.qual.NonNegative;

/** Taylor coefficients, highest degree first, as Horner's rule takes them. */
final class Series {
  private static final double LN2 = StrictMath.log(2);

  private Series() {}

  /** Of log₂((1 + s)/(1 − s))/s, in powers of s². */
  static double[] log2(@NonNegative int terms) {
    double[] coefficients = new double[terms];
    for (int i = 0; i < coefficients.length; i++) {
      coefficients[i] = 2 / (LN2 * (2 * (terms - 1 - i) + 1));
    }
    return coefficients;
  }

  /** Of 2^r, in powers of r. */
  static double[] exp2(@NonNegative int terms) {
    double[] coefficients = new double[terms];
    double coefficient = 1;
    for (int i = coefficients.length - 1; i >= 0; i--) {
      coefficients[i] = coefficient;
      coefficient *= LN2 / (terms - i);
    }
    return coefficients;
  }
}
