package dev.tailbound.concentration;

import dev.tailbound.concentration.internal.Upward;
import dev.tailbound.core.internal.common.Require;
import java.util.Arrays;

/**
 * Catoni's confidence intervals for the mean μ of real numbers. They assume only that each sample
 * has the conditional mean μ and E_{t−1}|X_t − μ|^p ≤ σ^p, and need no centre and no clip level.
 *
 * <p>With ψ(x) = sign(x)·log(1 + |x| + C_p|x|^p), an interval holds the m for which |Σψ(λ(X_t −
 * m))| ≤ n·C_p(λσ)^p + log(2/δ). For p = 2 its radius is about σ√(2·log(2/δ)/n).
 *
 * <p>The samples are kept, and an interval takes a few dozen passes over them. Its ends are rounded
 * outwards. Not thread-safe.
 */
public final class CatoniMean {
  private static final int MOST_SAMPLES = Integer.MAX_VALUE - 8;

  private final double moment;
  private final double spread;
  private double[] samples = new double[16];
  private int count;

  /** The numbers from {@code lower} to {@code upper}. An end may be infinite. */
  public record Interval(double lower, double upper) {
    /** Returns the midpoint, which serves as the estimate. */
    public double centre() {
      return lower / 2 + upper / 2;
    }

    /** Returns half the width. */
    public double radius() {
      return upper / 2 - lower / 2;
    }
  }

  private CatoniMean(double moment, double spread) {
    this.moment = Require.exponent("the moment", moment);
    this.spread = Require.positive("sigma", spread);
  }

  /**
   * Starts with no samples.
   *
   * @param moment p, in (1, 2]
   * @param spread σ, which for p = 2 bounds the standard deviation
   */
  public static CatoniMean of(double moment, double spread) {
    return new CatoniMean(moment, spread);
  }

  /**
   * Takes one sample.
   *
   * @throws IllegalArgumentException if it is not finite; nothing changes
   */
  public void add(double sample) {
    Require.finite("a sample", sample);
    if (count == samples.length) {
      Require.that(count < MOST_SAMPLES, "the count", count, "below " + MOST_SAMPLES);
      samples = Arrays.copyOf(samples, (int) Math.min(MOST_SAMPLES, 2L * count));
    }
    samples[count++] = sample;
  }

  public long count() {
    return count;
  }

  /** Returns an interval that holds μ with probability 1 − δ, for a count fixed in advance. */
  public Interval interval(double delta) {
    return solve(count, 2, delta);
  }

  /**
   * Returns a wider interval that, with probability 1 − δ, holds μ after every sample at once. The
   * counts from 2^j to 2^(j+1) − 1 share one λ and the chance δ/((j + 1)(j + 2)).
   */
  public Interval uniformInterval(double delta) {
    int j = Math.getExponent((double) Math.max(count, 1));
    return solve(Math.scalb(Math.sqrt(2), j), 2 * (j + 1.0) * (j + 2.0), delta);
  }

  private Interval solve(double tunedFor, double events, double delta) {
    Samples.requireSome(count);
    double level =
        Upward.sum(
            Upward.absoluteLog(Require.probability("delta", delta)), Upward.absoluteLog(events));
    CatoniScore score = new CatoniScore(samples, count, moment, spread, tunedFor, level);
    return new Interval(-score.end(-1), score.end(1));
  }
}
