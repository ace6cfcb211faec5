package dev.tailbound.concentration;

import dev.tailbound.concentration.internal.SharpConstants;
import dev.tailbound.concentration.internal.Upward;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Dual;

/**
 * The mean of a stream of vectors, each clipped to the norm τ, with a confidence radius that needs
 * no variance and does not depend on the dimension.
 *
 * <p>The radius is for the distance, in the dual norm, to the average of the conditional means. For
 * identically distributed independent samples that is their mean. It assumes E_{t−1}‖X_t‖^p ≤ G^p,
 * and that τ was chosen without looking at the samples. The mean is kept in doubles whatever the
 * precision of the samples, and the radius leaves out its rounding. Not thread-safe.
 */
public final class ClippedMean<V> {
  private final Smoothness smoothness;
  private final double tau;
  private final ClippedAverage<V> average;

  private ClippedMean(Norm<V> norm, @Dual V centre, double tau) {
    this.smoothness = Samples.smoothness(norm);
    this.tau = Require.positive("tau", tau);
    this.average = new ClippedAverage<V>(norm, centre);
  }

  /**
   * Starts with no samples.
   *
   * @throws IllegalArgumentException if the dual norm is not smooth
   */
  public static <V> ClippedMean<V> of(Norm<V> norm, int dimension, double tau) {
    return new ClippedMean<V>(norm, norm.space().zeros(dimension), tau);
  }

  /**
   * Starts an estimator that clips X − centre, so that G need only bound the moment of that. Like
   * τ, the centre must not depend on the samples. It is copied.
   *
   * @throws IllegalArgumentException if the dual norm is not smooth
   */
  public static <V> ClippedMean<V> around(Norm<V> norm, @Dual V centre, double tau) {
    return new ClippedMean<V>(norm, centre, tau);
  }

  /**
   * Returns the τ that makes {@link #radius} smallest after {@code count} samples.
   *
   * @throws IllegalArgumentException if the smoothness exponent is not 2
   */
  public static double bestClipLevel(
      Smoothness smoothness, double moment, double momentBound, long count, double delta) {
    double c = SharpConstants.twoSmooth(smoothness, "the best clip level");
    double p = Require.exponent("the moment", moment);
    double rate =
        (Math.log(2) - Math.log(Require.probability("delta", delta)))
            / (double) Require.atLeast("the count", count, 1);
    // The radius has the derivative range + spread·z − bias·z², where z = (G/τ)^(p/2).
    double range = 2 * rate / 3;
    double spread = (1 - p / 2) * Math.sqrt(2 * c * SharpConstants.centring(smoothness) * rate);
    double bias = (p - 1) * SharpConstants.clipBias(p);
    double z = (spread + Math.sqrt(spread * spread + 4 * bias * range)) / (2 * bias);
    return Require.positive("G", momentBound) * Math.pow(z, -2 / p);
  }

  /**
   * Takes one sample, which it neither changes nor keeps.
   *
   * @throws IllegalArgumentException if an entry is not finite; nothing changes
   */
  public void add(@Dual V sample) {
    average.add(sample, tau, 1);
  }

  /**
   * Takes in the samples of an estimator with the same norm, centre and τ, and leaves it unchanged.
   * Up to rounding, the result is that of one estimator given both streams.
   *
   * @throws IllegalArgumentException if τ, the centre or the norm's smoothness differs
   */
  public void merge(ClippedMean<V> other) {
    if (other.tau != tau || !other.smoothness.equals(smoothness)) {
      throw new IllegalArgumentException(
          "only an estimator with the same norm and tau can be merged");
    }
    average.merge(other.average);
  }

  public long count() {
    return average.count();
  }

  /** Returns how many samples were further than τ from the centre. */
  public long clippedCount() {
    return average.clippedCount();
  }

  /** Returns the estimate in a new array. Like the radii, it needs at least one sample. */
  public @Dual V mean() {
    return average.mean();
  }

  /**
   * Returns the bound on the error, for a number of samples that was fixed in advance. It is Lemma
   * 9* for the smoothness exponent 2, and Lemma 9 for any other.
   */
  public TailBound errorBound(double moment, double momentBound) {
    long count = count();
    Samples.requireSome(count);
    TruncatedSum terms =
        TruncatedSum.of(smoothness, moment, tau)
            .plusRepeated(count, Upward.quotient(1, (double) count), momentBound);
    return smoothness.exponent() == 2 ? terms.sharp() : terms.banach();
  }

  /** Returns the deviation of {@link #errorBound} at δ. */
  public double radius(double moment, double momentBound, double delta) {
    return errorBound(moment, momentBound).deviation(delta);
  }

  /**
   * Returns a wider radius that, with probability 1 − δ, holds after every sample at once. Use it
   * when the data decide when to stop. It never falls below the bias of this τ; the radius of a
   * {@link ClippedMeanSequence} tends to 0.
   *
   * @throws IllegalArgumentException if the smoothness exponent is not 2
   */
  public double uniformRadius(double moment, double momentBound, double delta) {
    long count = count();
    Samples.requireSome(count);
    double ratio = Upward.quotient(Require.nonNegative("G", momentBound), tau);
    TruncatedSum sum = TruncatedSum.of(smoothness, moment, 1).plusRepeated(count, 1, ratio);
    double inUnitsOfTau =
        Upward.sum(
            sum.bias(), UniformBoundary.vector(smoothness, 2).deviation(sum.variance(), delta));
    return Upward.product(Upward.quotient(inUnitsOfTau, (double) count), tau);
  }
}
