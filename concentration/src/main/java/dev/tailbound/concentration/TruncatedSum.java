package dev.tailbound.concentration;

import static dev.tailbound.concentration.internal.Upward.power;
import static dev.tailbound.concentration.internal.Upward.product;
import static dev.tailbound.concentration.internal.Upward.sqrt;

import dev.tailbound.concentration.internal.SharpConstants;
import dev.tailbound.concentration.internal.Upward;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.internal.common.Require;

/**
 * Bounds on ‖Σ b_t·(clip(X_t) − μ_t)‖, where clip(X) = X·min(1, τ/‖X‖) and μ_t = E_{t−1}X_t: Lemmas
 * 8 and 9, and the sharp Lemma 9*.
 *
 * <p>The X_t may depend on the past in any way, so long as the <em>conditional</em> moments obey
 * E_{t−1}‖X_t‖^p ≤ G_t^p. The weights b_t and the G_t are constants. Below, B = max |b_t|, M =
 * Σ|b_t|·G_t^p/τ^(p−1) and V = Σ b_t²·G_t^p·τ^(2−p).
 *
 * <p>Instances are immutable: {@link #plus} returns a longer sum.
 */
public final class TruncatedSum {
  private final Smoothness smoothness;
  private final double moment;
  private final double tau;
  private final Totals totals;

  /** B, M/τ, V/τ² and W/τ^r. In units of τ, no power of a large G overflows. */
  private record Totals(double largestWeight, double bias, double variance, double powerSum) {}

  private TruncatedSum(Smoothness smoothness, double moment, double tau, Totals totals) {
    this.smoothness = smoothness;
    this.moment = moment;
    this.tau = tau;
    this.totals = totals;
  }

  /**
   * Returns the empty sum.
   *
   * @param moment p, in (1, 2]
   */
  public static TruncatedSum of(Smoothness smoothness, double moment, double tau) {
    return new TruncatedSum(
        smoothness,
        Require.exponent("the moment", moment),
        Require.positive("tau", tau),
        new Totals(0, 0, 0, 0));
  }

  /** Adds one term, with the weight b_t of either sign and the moment bound G_t. */
  public TruncatedSum plus(double weight, double momentBound) {
    return plusRepeated(1, weight, momentBound);
  }

  /** Adds {@code count} terms that share one weight and one moment bound. */
  public TruncatedSum plusRepeated(long count, double weight, double momentBound) {
    double n = Math.nextUp((double) Require.atLeast("the count", count, 1));
    double b = Math.abs(Require.finite("the weight", weight));
    double ratio = Upward.quotient(Require.nonNegative("G", momentBound), tau);
    double r = smoothness.exponent();
    double mass = product(n, power(ratio, moment));
    double powers = product(n, power(ratio, Math.min(moment, r)), power(b, r));
    return new TruncatedSum(
        smoothness,
        moment,
        tau,
        new Totals(
            Math.max(totals.largestWeight, b),
            Upward.sum(totals.bias, product(mass, b)),
            Upward.sum(totals.variance, product(mass, b, b)),
            Upward.sum(totals.powerSum, powers)));
  }

  /** Returns c_p·M, which bounds the bias of clipping, with c_p = (p − 1)^(p−1)/p^p. */
  public double bias() {
    return product(SharpConstants.clipBias(moment), totals.bias, tau);
  }

  /**
   * Returns κV, which bounds the total conditional variance of the clipped terms. κ is min(C, 4)
   * for the smoothness exponent 2, and otherwise 4.
   */
  public double variance() {
    return product(SharpConstants.centring(smoothness), totals.variance, tau, tau);
  }

  /**
   * Lemma 9*: (2/3)·Bτx + c_p·M + √(2CκVx), with x = log(2/δ). It is below both other bounds.
   *
   * @throws IllegalArgumentException if the smoothness exponent is not 2
   */
  public TailBound sharp() {
    double c = SharpConstants.twoSmooth(smoothness, "Lemma 9*");
    double spread = sqrt(product(2, c, SharpConstants.centring(smoothness), totals.variance));
    return bound("Lemma 9*", 2, bias(), Upward.quotient(2, 3), spread);
  }

  /**
   * Lemma 8: 4Bτl + M + 2√(Vl), with l = log(3/δ).
   *
   * @throws IllegalArgumentException if the smoothness is not {@link Smoothness#HILBERT}
   */
  public TailBound hilbert() {
    double c = SharpConstants.twoSmooth(smoothness, "Lemma 8");
    Require.that(c == 1, "the smoothness constant", c, "1 for Lemma 8");
    return bound("Lemma 8", 3, product(totals.bias, tau), 4, product(2, sqrt(totals.variance)));
  }

  /**
   * Lemma 9, for every smoothness exponent r: 10CBτl + M + 4(CW)^(1/r)·√l, with l = log(3/δ), W =
   * Σ|b_t|^r·G_t^u·τ^(r−u) and u = min(p, r).
   */
  public TailBound banach() {
    double c = smoothness.constant();
    double spread = Upward.root(product(c, totals.powerSum), smoothness.exponent());
    return bound("Lemma 9", 3, product(totals.bias, tau), product(10, c), product(4, spread));
  }

  private TailBound bound(String name, int events, double bias, double linear, double root) {
    return TailBound.of(
        name,
        events,
        TailBound.bernstein(bias, product(linear, totals.largestWeight, tau), product(root, tau)));
  }
}
