package dev.tailbound.concentration;

import static dev.tailbound.concentration.internal.Upward.product;
import static dev.tailbound.concentration.internal.Upward.quotient;
import static dev.tailbound.concentration.internal.Upward.root;
import static dev.tailbound.concentration.internal.Upward.sqrt;
import static dev.tailbound.concentration.internal.Upward.sum;

import dev.tailbound.concentration.internal.Upward;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.internal.common.Require;
import java.util.function.DoubleUnaryOperator;

/**
 * Freedman's inequality and its dimension-free forms: Lemmas 11, 12 and 14.
 *
 * <p>Each bounds the largest of the partial sums S_1, …, S_T of martingale differences X_t. The
 * {@code range} R bounds ‖X_t‖, and constants σ_t² bound E_{t−1}‖X_t‖². The {@code variance} is V =
 * Σσ_t² and the {@code powerSum} is W = Σσ_t^r, <em>both over the whole horizon</em>. Where only V
 * appears, any constant that bounds ΣE_{t−1}‖X_t‖² will do.
 *
 * <p>For the smoothness exponent 2, {@link Pinelis} is tighter than every vector form here.
 */
public final class Freedman {
  private Freedman() {}

  /** Lemma 11: max S_k ≤ 2Rl/3 + √(2Vl), with l = log(1/δ). One-sided: it needs only X_t ≤ R. */
  public static TailBound scalar(double range, double variance) {
    return TailBound.of("Lemma 11", 1, formula(product(2, range(range)), variance, 1));
  }

  /** Lemma 11 with R/3 in place of 2R/3. */
  public static TailBound scalarSharp(double range, double variance) {
    return TailBound.of("Lemma 11, sharp", 1, formula(range, variance, 1));
  }

  /** Lemma 12, in a Hilbert space: max ‖S_k‖ ≤ 3Rl + 3√(Vl), with l = log(3/δ). */
  public static TailBound hilbert(double range, double variance) {
    double linear = product(3, range(range));
    return TailBound.of(
        "Lemma 12", 3, TailBound.bernstein(0, linear, product(3, spread(variance))));
  }

  /**
   * Lemma 14, first display: max ‖S_k‖ ≤ R + 2Rl/3 + √(2Vl) + (2CW + 7CR^r·l/3)^(1/r), with l =
   * log(3/δ).
   */
  public static TailBound banach(
      Smoothness smoothness, double range, double variance, double powerSum) {
    DoubleUnaryOperator scalar = formula(product(2, range(range)), variance, 1);
    DoubleUnaryOperator remainder = remainder(smoothness, range, powerSum, 7);
    return TailBound.of(
        "Lemma 14", 3, l -> sum(range, scalar.applyAsDouble(l), remainder.applyAsDouble(l)));
  }

  /** Lemma 14, second display: max ‖S_k‖ ≤ 5CRl + 4(CW)^(1/r)·√l, with l = log(3/δ). */
  public static TailBound banachSimplified(Smoothness smoothness, double range, double powerSum) {
    double c = smoothness.constant();
    double spread = root(product(c, powerSum(powerSum)), smoothness.exponent());
    return TailBound.of(
        "Lemma 14, simplified",
        3,
        TailBound.bernstein(0, product(5, c, range(range)), product(4, spread)));
  }

  /**
   * What the proof of Lemma 14 gives: max ‖S_k‖ ≤ Rl/3 + √(2Vl) + (2CW + 4CR^r·l/3)^(1/r), with l =
   * log(3/δ).
   */
  public static TailBound banachSharp(
      Smoothness smoothness, double range, double variance, double powerSum) {
    DoubleUnaryOperator scalar = formula(range, variance, 1);
    DoubleUnaryOperator remainder = remainder(smoothness, range, powerSum, 4);
    return TailBound.of(
        "Lemma 14, sharp", 3, l -> sum(scalar.applyAsDouble(l), remainder.applyAsDouble(l)));
  }

  /** Returns x ↦ Rx/3 + √(2CVx). */
  static DoubleUnaryOperator formula(double range, double variance, double constant) {
    double root = product(sqrt(product(2, constant)), spread(variance));
    return TailBound.bernstein(0, quotient(range(range), 3), root);
  }

  /** Returns l ↦ (2CW + thirds·CR^r·l/3)^(1/r), worked in a unit that keeps R^r in range. */
  private static DoubleUnaryOperator remainder(
      Smoothness smoothness, double range, double powerSum, int thirds) {
    double r = smoothness.exponent();
    double spread = root(powerSum(powerSum), r);
    double unit = Math.max(range, spread);
    double fixed = product(2, Upward.power(quotient(spread, unit), r));
    double slope = product(quotient(thirds, 3), Upward.power(quotient(range, unit), r));
    double scale = product(unit, root(smoothness.constant(), r));
    return l -> product(scale, root(sum(fixed, product(slope, l)), r));
  }

  static double range(double range) {
    return Require.positive("the range", range);
  }

  static double variance(double variance) {
    return Require.nonNegative("the variance", variance);
  }

  private static double spread(double variance) {
    return sqrt(variance(variance));
  }

  private static double powerSum(double powerSum) {
    return Require.nonNegative("the power sum", powerSum);
  }
}
