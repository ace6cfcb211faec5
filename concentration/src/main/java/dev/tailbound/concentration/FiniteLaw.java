package dev.tailbound.concentration;

import dev.tailbound.concentration.internal.Quantiles;
import dev.tailbound.core.internal.common.Require;
import java.util.StringJoiner;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;

/** A law on finitely many integers: one step of a {@link LatticeWalk}, or its sum. Immutable. */
public final class FiniteLaw {
  private final long[] values;
  private final double[] probabilities;

  FiniteLaw(long[] values, double[] probabilities) {
    this.values = values;
    this.probabilities = probabilities;
  }

  /** Takes probabilities that add up to 1, to within their rounding. */
  public static FiniteLaw of(long[] values, double[] probabilities) {
    if (values.length != probabilities.length) {
      throw new IllegalArgumentException(
          "there are " + values.length + " values but " + probabilities.length + " probabilities");
    }
    double total = 0;
    for (double probability : probabilities) {
      total += Require.nonNegative("a probability", probability);
    }
    Require.that(
        Math.abs(total - 1) <= values.length * Math.ulp(1.0), "the total probability", total, "1");
    return new FiniteLaw(values.clone(), probabilities.clone());
  }

  /** Returns the law on {up, −down} with mean 0, whose variance is up·down. */
  public static FiniteLaw centred(int up, int down) {
    double width =
        (double) Require.atLeast("up", up, 1) + (double) Require.atLeast("down", down, 1);
    return new FiniteLaw(new long[] {up, -down}, new double[] {down / width, up / width});
  }

  public double mean() {
    return expectation(value -> (double) value);
  }

  public double variance() {
    double mean = mean();
    return expectation(value -> Math.pow((double) value - mean, 2));
  }

  /** Returns P(X &gt; level). */
  public double tail(double level) {
    Require.that(!Double.isNaN(level), "the level", level, "a number");
    return probability(value -> (double) value > level);
  }

  public double probability(LongPredicate event) {
    return expectation(value -> event.test(value) ? 1 : 0);
  }

  /** Returns the smallest y with P(X &gt; y) ≤ δ: the best deviation that any bound could give. */
  public double deviation(double delta) {
    return deviation(delta, value -> (double) value);
  }

  /** Returns the smallest y with P(f(X) &gt; y) ≤ δ. */
  public double deviation(double delta, LongToDoubleFunction f) {
    double[] images = new double[values.length];
    for (int i = 0; i < values.length; i++) {
      images[i] = f.applyAsDouble(values[i]);
    }
    return Quantiles.upper(images, probabilities, Require.probability("delta", delta));
  }

  private double expectation(LongToDoubleFunction f) {
    double sum = 0;
    for (int i = 0; i < values.length; i++) {
      sum += probabilities[i] * f.applyAsDouble(values[i]);
    }
    return sum;
  }

  long[] values() {
    return values;
  }

  double[] probabilities() {
    return probabilities;
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", "{", "}");
    for (int i = 0; i < values.length; i++) {
      text.add(values[i] + ": " + probabilities[i]);
    }
    return text.toString();
  }
}
