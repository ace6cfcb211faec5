package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.Numbers;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.ToDoubleFunction;

/** One number from each seed. What too few seeds cannot give is NaN. */
final class Spread {
  static final String EXPLANATION =
      "Means over seeds, ± one standard error. A run that diverged has an infinite loss.";

  private final double[] values;

  Spread(double... values) {
    this.values = values.clone();
  }

  static Spread of(Collection<TrainingCurve> runs, ToDoubleFunction<TrainingCurve> score) {
    return new Spread(runs.stream().mapToDouble(score).toArray());
  }

  /** Returns the mean and its standard error, both scaled, as far as there are seeds for them. */
  String estimate(double scale, int decimals) {
    double error = scale * standardError();
    return (count() == 0 ? "" : Numbers.fixed(scale * mean(), decimals))
        + (Double.isNaN(error) ? "" : " ± " + Numbers.fixed(error, decimals));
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
