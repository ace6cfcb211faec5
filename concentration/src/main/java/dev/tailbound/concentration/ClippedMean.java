package dev.tailbound.concentration;

import dev.tailbound.concentration.internal.SharpConstants;
import dev.tailbound.concentration.internal.Upward;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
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
  private final Norm<V> norm;
  private final Space<V> space;
  private final Smoothness smoothness;
  private final double tau;
  private final @Dual V clipped;
  private final double[] mean;
  private long count;
  private long clippedCount;

  private ClippedMean(Norm<V> norm, int dimension, double tau) {
    this.norm = norm;
    this.space = norm.space();
    this.smoothness = Samples.smoothness(norm);
    this.tau = Require.positive("tau", tau);
    this.clipped = space.zeros(dimension);
    this.mean = new double[dimension];
  }

  /**
   * Starts with no samples.
   *
   * @throws IllegalArgumentException if the dual norm is not smooth
   */
  public static <V> ClippedMean<V> of(Norm<V> norm, int dimension, double tau) {
    return new ClippedMean<>(norm, dimension, tau);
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
    Samples.require(space, sample, mean.length, count + 1);
    space.setDual(clipped, 1, sample);
    if (norm.dual(clipped) > tau) {
      norm.clip(clipped, tau);
      clippedCount++;
    }
    count++;
    for (int i = 0; i < mean.length; i++) {
      // Dividing first keeps the difference of two huge entries finite.
      mean[i] += space.get(clipped, i) / count - mean[i] / count;
    }
  }

  public long count() {
    return count;
  }

  /** Returns how many samples were longer than τ. */
  public long clippedCount() {
    return clippedCount;
  }

  /** Returns the estimate in a new array. Like the radii, it needs at least one sample. */
  public @Dual V mean() {
    requireSamples();
    return space.of(mean);
  }

  /**
   * Returns the bound on the error, for a number of samples that was fixed in advance. It is Lemma
   * 9* for the smoothness exponent 2, and Lemma 9 for any other.
   */
  public TailBound errorBound(double moment, double momentBound) {
    requireSamples();
    TruncatedSum average =
        TruncatedSum.of(smoothness, moment, tau)
            .plusRepeated(count, Upward.quotient(1, (double) count), momentBound);
    return smoothness.exponent() == 2 ? average.sharp() : average.banach();
  }

  /** Returns the deviation of {@link #errorBound} at δ. */
  public double radius(double moment, double momentBound, double delta) {
    return errorBound(moment, momentBound).deviation(delta);
  }

  /**
   * Returns a wider radius that, with probability 1 − δ, holds after every sample at once. Use it
   * when the data decide when to stop.
   *
   * @throws IllegalArgumentException if the smoothness exponent is not 2
   */
  public double uniformRadius(double moment, double momentBound, double delta) {
    requireSamples();
    double ratio = Upward.quotient(Require.nonNegative("G", momentBound), tau);
    TruncatedSum sum = TruncatedSum.of(smoothness, moment, 1).plusRepeated(count, 1, ratio);
    double inUnitsOfTau =
        Upward.sum(
            sum.bias(), UniformBoundary.vector(smoothness, 2).deviation(sum.variance(), delta));
    return Upward.product(Upward.quotient(inUnitsOfTau, (double) count), tau);
  }

  private void requireSamples() {
    if (count == 0) {
      throw new IllegalStateException("the mean has no samples yet");
    }
  }
}
