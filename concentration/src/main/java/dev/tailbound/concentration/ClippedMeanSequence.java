package dev.tailbound.concentration;

import static dev.tailbound.concentration.internal.Upward.product;
import static dev.tailbound.concentration.internal.Upward.quotient;

import dev.tailbound.concentration.internal.SharpConstants;
import dev.tailbound.concentration.internal.Upward;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Dual;

/**
 * A mean of vectors whose radius holds after every sample at once, with probability 1 − δ, and
 * tends to 0. Sample t is clipped around a centre c to the level τ_t = τ_1·t^(1/p), and has the
 * weight 1/τ_t. Memory is constant.
 *
 * <p>It assumes E_{t−1}‖X_t − c‖^p ≤ G^p in the dual norm, which must be smooth. The radius is for
 * the distance to the same weighted average of the conditional means: for identically distributed
 * independent samples, their mean. It leaves out the rounding of the mean. Not thread-safe.
 */
public final class ClippedMeanSequence<V> {
  /** The κ of the exponential supermartingale, times √(CK): the best one in a Hilbert space. */
  private static final double TILT = 0.6;

  /** The levels are best where log t is about this, and lose little far from there. */
  private static final double LOG_HORIZON = 12;

  private final Smoothness smoothness;
  private final double moment;
  private final double momentBound;
  private final double level;
  private final double tilt;
  private final double cost;
  private final double firstLevel;
  private final ClippedAverage<V> average;

  /** Σ(G/τ_t)^p, which bounds the bias and the variance in units of the levels. */
  private double mass;

  /** Σ(G/τ_t)^min(p, r). */
  private double powers;

  private ClippedMeanSequence(
      Norm<V> norm, @Dual V centre, double moment, double momentBound, double delta) {
    this.smoothness = Samples.smoothness(norm);
    this.moment = Require.exponent("the moment", moment);
    this.momentBound = Require.positive("G", momentBound);
    boolean twoSmooth = smoothness.exponent() == 2;
    double variance =
        product(SharpConstants.centring(smoothness), twoSmooth ? smoothness.constant() : 1);
    this.level =
        Upward.sum(
            Upward.absoluteLog(Require.probability("delta", delta)),
            Upward.absoluteLog(twoSmooth ? 2 : 3));
    this.tilt = TILT / Math.sqrt(variance);
    this.cost =
        Upward.sum(
            SharpConstants.clipBias(moment),
            quotient(product(variance, Upward.expRemainder(2 * tilt)), 4 * tilt));
    this.firstLevel =
        Require.positive(
            "the first clip level",
            momentBound * Math.pow((moment - 1) * cost * tilt * LOG_HORIZON / level, 1 / moment));
    this.average = new ClippedAverage<V>(norm, centre);
  }

  /**
   * Starts with no samples. The centre is copied, and must not depend on the samples.
   *
   * @param moment p, in (1, 2]
   * @throws IllegalArgumentException if the dual norm is not smooth
   */
  public static <V> ClippedMeanSequence<V> around(
      Norm<V> norm, @Dual V centre, double moment, double momentBound, double delta) {
    return new ClippedMeanSequence<V>(norm, centre, moment, momentBound, delta);
  }

  /**
   * Takes one sample, which it neither changes nor keeps.
   *
   * @throws IllegalArgumentException if an entry is not finite; nothing changes
   */
  public void add(@Dual V sample) {
    double tau = Math.min(firstLevel * Math.pow(count() + 1.0, 1 / moment), Double.MAX_VALUE);
    average.add(sample, tau, firstLevel / tau);
    double ratio = quotient(momentBound, tau);
    double term = Upward.power(ratio, moment);
    double r = smoothness.exponent();
    mass = Math.nextUp(mass + term);
    powers = Math.nextUp(powers + (r < moment ? Upward.power(ratio, r) : term));
  }

  public long count() {
    return average.count();
  }

  /** Returns the estimate in a new array. Like the radius, it needs at least one sample. */
  public @Dual V mean() {
    return average.mean();
  }

  /** Returns the radius around {@link #mean}. It falls as log t/t^(1 − 1/min(p, r)). */
  public double radius() {
    Samples.requireSome(count());
    double bound = Upward.sum(quotient(level, tilt), product(cost, mass));
    double r = smoothness.exponent();
    if (r < 2) {
      double sum = Upward.sum(product(Math.nextUp(Math.E) - 1, powers), level);
      bound = Upward.sum(bound, 2 * Upward.root(product(smoothness.constant(), sum), r));
    }
    // Each weight, and each addition of one, errs by a roundoff.
    double weight = average.totalWeight() * (1 - 0x1p-52 * (count() + 1.0));
    return product(quotient(bound, weight), firstLevel);
  }
}
