package dev.tailbound.concentration;

import static dev.tailbound.concentration.internal.Upward.product;
import static dev.tailbound.concentration.internal.Upward.quotient;

import dev.tailbound.concentration.internal.Bisection;
import dev.tailbound.concentration.internal.SharpConstants;
import dev.tailbound.concentration.internal.Upward;
import dev.tailbound.core.Smoothness;
import java.util.function.DoubleUnaryOperator;

/**
 * Pinelis's inequality (1994) for the largest of ‖S_1‖, …, ‖S_T‖ in a (2, C)-smooth norm, in any
 * dimension. The martingale differences have ‖X_t‖ ≤ R, the {@code range}, and ΣE_{t−1}‖X_t‖² ≤ V,
 * the {@code variance}. Any other smoothness exponent is refused; see {@link Freedman#banachSharp}.
 */
public final class Pinelis {
  /** Keeps λ·e^λ finite. */
  private static final double LARGEST_LAMBDA = 700;

  private Pinelis() {}

  /** Returns max ‖S_k‖ ≤ Rx/3 + √(2CVx), with x = log(2/δ). */
  public static TailBound bernstein(Smoothness smoothness, double range, double variance) {
    double c = SharpConstants.twoSmooth(smoothness, "Pinelis's inequality");
    return TailBound.of("Pinelis, Bernstein form", 2, Freedman.formula(range, variance, c));
  }

  /**
   * Returns P(max ‖S_k‖ &gt; y) ≤ 2·exp(−(CV/R²)·h(Ry/(CV))), with h(u) = (1 + u)·log(1 + u) − u.
   * It is never above the Bernstein form, and far below it when large steps are rare.
   */
  public static TailBound bennett(Smoothness smoothness, double range, double variance) {
    double c = SharpConstants.twoSmooth(smoothness, "Pinelis's inequality");
    DoubleUnaryOperator bernstein = Freedman.formula(range, variance, c);
    double v = product(c, quotient(quotient(variance, range), range));
    // Where e^λ − 1 − λ cancels, the two forms agree and Bernstein's is the more accurate.
    return TailBound.of(
        "Pinelis, Bennett form",
        2,
        x -> v == 0 ? 0 : Math.min(product(range, chernoff(v, x)), bernstein.applyAsDouble(x)));
  }

  /**
   * Returns the least (x + v·(e^λ − 1 − λ))/λ, which is v·h⁻¹(x/v). Every λ gives a valid bound, so
   * an error in the search for the best one cannot make the result unsafe.
   */
  private static double chernoff(double v, double x) {
    double lambda =
        Math.nextUp(Bisection.last(LARGEST_LAMBDA, t -> t * Math.exp(t) - Math.expm1(t) < x / v));
    return quotient(Upward.sum(x, product(v, Upward.expRemainder(lambda))), lambda);
  }
}
