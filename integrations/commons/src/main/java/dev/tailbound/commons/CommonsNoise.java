package dev.tailbound.commons;

import dev.tailbound.proofs.Noise;
import org.apache.commons.math3.distribution.RealDistribution;
import org.apache.commons.statistics.distribution.ContinuousDistribution;

/**
 * Noise from a continuous distribution of Apache Commons, less its mean.
 *
 * <p>You give the tail index: the order from which moments are infinite, or ∞. Moments are
 * integrated numerically, so they are estimates and not bounds. One that the density shows to be
 * infinite is refused, whatever index was given.
 */
public final class CommonsNoise {
  private CommonsNoise() {}

  /**
   * Adapts a distribution of Commons Statistics.
   *
   * @throws IllegalArgumentException if it has no finite mean, or the index is not above 1
   */
  public static Noise of(ContinuousDistribution law, double tailIndex) {
    double mean = law.getMean();
    return new CentredLaw(
        mean,
        tailIndex,
        new TailMoments(
            y -> law.survivalProbability(mean + y),
            y -> law.density(mean + y),
            law.getSupportUpperBound() - mean),
        new TailMoments(
            y -> law.cumulativeProbability(mean - y),
            y -> law.density(mean - y),
            mean - law.getSupportLowerBound()),
        random -> law.createSampler(random::nextLong)::sample);
  }

  /**
   * Adapts a distribution of Commons Math 3. It is sampled by inversion, and its own generator is
   * not used.
   *
   * @throws IllegalArgumentException if it has no finite mean, or the index is not above 1
   */
  public static Noise of(RealDistribution law, double tailIndex) {
    double mean = law.getNumericalMean();
    return new CentredLaw(
        mean,
        tailIndex,
        new TailMoments(
            y -> 1 - law.cumulativeProbability(mean + y),
            y -> law.density(mean + y),
            law.getSupportUpperBound() - mean),
        new TailMoments(
            y -> law.cumulativeProbability(mean - y),
            y -> law.density(mean - y),
            mean - law.getSupportLowerBound()),
        // Midpoints of 2^52 cells, since the quantiles at 0 and 1 may be infinite.
        random ->
            () -> law.inverseCumulativeProbability(((random.nextLong() >>> 12) + 0.5) * 0x1p-52));
  }
}
