package dev.tailbound.core.internal.kernel;

import java.util.Arrays;
import org.checkerframework.common.value.qual.PolyValue;

/** Polynomials for the logarithm and the exponential, as coefficients from the constant term up. */
@SuppressWarnings("index") // setAll hides its indices' range; all this runs once, on constants.
final class Series {
  private static final double LN2 = StrictMath.log(2);

  /** Enough that either Taylor series is exact in doubles on its interval. */
  private static final int TAYLOR_TERMS = 25;

  private Series() {}

  /** Fills in P with log₂ f ≈ s·P(s²), where s = (f − 1)/(f + 1) and f is within √2 of 1. */
  static double @PolyValue [] log2(double @PolyValue [] terms) {
    double[] taylor = new double[TAYLOR_TERMS];
    Arrays.setAll(taylor, k -> k % 2 == 0 ? 2 / (LN2 * (k + 1)) : 0);
    economise(taylor, 3 - 2 * Math.sqrt(2), 2 * terms.length - 1);
    Arrays.setAll(terms, k -> taylor[2 * k]);
    return terms;
  }

  /** Fills in P with 2^r ≈ 1 + r·P(r), for |r| ≤ ½. */
  static double @PolyValue [] exp2(double @PolyValue [] terms) {
    double[] taylor = new double[TAYLOR_TERMS];
    Arrays.setAll(taylor, k -> k == 0 ? LN2 : taylor[k - 1] * LN2 / (k + 1));
    economise(taylor, 0.5, terms.length);
    Arrays.setAll(terms, k -> taylor[k]);
    return terms;
  }

  /**
   * Moves each top term into the first few by subtracting a Chebyshev polynomial on [−reach,
   * reach]. For x^n, that costs 2^(n − 1) times less accuracy than dropping the term.
   */
  private static void economise(double[] coefficients, double reach, int terms) {
    for (int n = coefficients.length - 1; n >= terms; n--) {
      double chebyshev = coefficients[n];
      for (int k = n; k >= 2; k -= 2) {
        chebyshev *= -reach * reach * k * (k - 1) / (n * n - (k - 2) * (k - 2));
        coefficients[k - 2] -= chebyshev;
      }
    }
  }
}
