package dev.tailbound.burnin.internal;

import java.util.Arrays;

/** One number from each seed. What too few seeds cannot give is NaN. */
final class Spread {
  private final double[] values;

  Spread(double... values) {
    this.values = values.clone();
  }

  int count() {
    return values.length;
  }

  double mean() {
    return Arrays.stream(values).average().orElse(Double.NaN);
  }

  double least() {
    return Arrays.stream(values).min().orElse(Double.NaN);
  }

  double most() {
    return Arrays.stream(values).max().orElse(Double.NaN);
  }

  double standardError() {
    double mean = mean();
    double squares = Arrays.stream(values).map(x -> (x - mean) * (x - mean)).sum();
    return values.length < 2 ? Double.NaN : Math.sqrt(squares / (count() - 1) / count());
  }
}
