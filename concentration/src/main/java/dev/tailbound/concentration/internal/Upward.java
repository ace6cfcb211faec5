package dev.tailbound.concentration.internal;

/**
 * Arithmetic on numbers that are not negative, whose result is never below the exact one. Underflow
 * gives a positive number and overflow gives ∞. Zero stays exact.
 */
public final class Upward {
  private Upward() {}

  public static double sum(double... terms) {
    double sum = 0;
    for (double term : terms) {
      sum = sum == 0 || term == 0 ? sum + term : Math.nextUp(sum + term);
    }
    return sum;
  }

  public static double product(double first, double... others) {
    double product = first;
    for (double factor : others) {
      product = product == 0 || factor == 0 ? 0 : Math.nextUp(product * factor);
    }
    return product;
  }

  /** The divisor must be exact. */
  public static double quotient(double dividend, double divisor) {
    return dividend == 0 ? 0 : Math.nextUp(dividend / divisor);
  }

  public static double sqrt(double x) {
    return x == 0 ? 0 : Math.nextUp(Math.sqrt(x));
  }

  /** The exponent must be exact and positive. */
  public static double power(double base, double exponent) {
    return base == 0 ? 0 : pastOneUlp(Math.pow(base, exponent));
  }

  /** Returns x^(1/degree). Which way to round 1/degree depends on the side of 1 that x is on. */
  public static double root(double x, double degree) {
    return Math.max(power(x, Math.nextUp(1 / degree)), power(x, Math.nextDown(1 / degree)));
  }

  /** Returns |log x|. */
  public static double absoluteLog(double x) {
    return x == 1 ? 0 : pastOneUlp(Math.abs(Math.log(x)));
  }

  /** Takes an argument of either sign. */
  public static double exp(double x) {
    return pastOneUlp(Math.exp(x));
  }

  /** Returns e^x − 1 − x. */
  public static double expRemainder(double x) {
    return Math.nextUp(pastOneUlp(Math.expm1(x)) - x);
  }

  /** {@link Math} promises one ulp of the exact result, which is two steps below a power of 2. */
  private static double pastOneUlp(double result) {
    return Math.nextUp(Math.nextUp(result));
  }
}
