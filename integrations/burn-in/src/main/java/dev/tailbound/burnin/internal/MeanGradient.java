package dev.tailbound.burnin.internal;

import dev.tailbound.qual.Dual;

/**
 * Estimates ∇F by the mean ḡ of n gradients. For any fixed v, E‖v − ḡ‖² exceeds ‖v − ∇F‖² by the
 * variance of ḡ, which the distances here take off again.
 */
final class MeanGradient {
  private final double[] mean;
  private double squaredDeviations;
  private int count;

  MeanGradient(int dimension) {
    mean = new double[dimension];
  }

  void add(float @Dual [] gradient) {
    count++;
    for (int i = 0; i < mean.length; i++) {
      double deviation = gradient[i] - mean[i];
      mean[i] += deviation / count;
      squaredDeviations += deviation * (gradient[i] - mean[i]);
    }
  }

  /** Estimates ‖v − ∇F‖, from two gradients or more. */
  double distanceTo(float @Dual [] v) {
    return withoutVariance(squaredDistanceToMean(v));
  }

  /** Estimates ‖∇F‖. */
  double norm() {
    double sum = 0;
    for (double entry : mean) {
      sum += entry * entry;
    }
    return withoutVariance(sum);
  }

  /** Estimates ⟨v, ∇F⟩. */
  double innerProduct(float @Dual [] v) {
    double sum = 0;
    for (int i = 0; i < mean.length; i++) {
      sum += v[i] * mean[i];
    }
    return sum;
  }

  private double squaredDistanceToMean(float @Dual [] v) {
    double sum = 0;
    for (int i = 0; i < mean.length; i++) {
      sum += (v[i] - mean[i]) * (v[i] - mean[i]);
    }
    return sum;
  }

  private double withoutVariance(double square) {
    return Math.sqrt(Math.max(0, square - squaredDeviations / (count - 1.0) / count));
  }
}
