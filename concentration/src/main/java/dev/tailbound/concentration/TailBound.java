package dev.tailbound.concentration;

import dev.tailbound.concentration.internal.Bisection;
import dev.tailbound.concentration.internal.Upward;
import dev.tailbound.core.internal.common.Require;
import java.util.function.DoubleUnaryOperator;

/**
 * The statement P(Z &gt; y) ≤ δ about one random quantity Z, as a conversion between the deviation
 * y and the probability δ. Every result is rounded up, so the statement holds of the very doubles
 * returned. δ is always the whole probability of failure.
 *
 * <p>The horizon must be fixed before the data are seen. Making a new bound at every step and
 * stopping at the first that is exceeded is not valid: that needs a {@link UniformBoundary}.
 *
 * <p>Instances are immutable. They come from {@link Freedman}, {@link Pinelis} and {@link
 * TruncatedSum}.
 */
public final class TailBound {
  private final String name;

  /** From log(1/δ) to the deviation. It increases, and rounds up. */
  private final DoubleUnaryOperator curve;

  private TailBound(String name, DoubleUnaryOperator curve) {
    this.name = name;
    this.curve = curve;
  }

  /** Returns the bound y = formula(x), where x = log(events/δ) shares δ among several events. */
  static TailBound of(String name, double events, DoubleUnaryOperator formula) {
    double share = Upward.absoluteLog(events);
    return new TailBound(name, level -> formula.applyAsDouble(Upward.sum(level, share)));
  }

  /** Returns the formula offset + linear·x + root·√x, which most bounds have. */
  static DoubleUnaryOperator bernstein(double offset, double linear, double root) {
    return x -> Upward.sum(offset, Upward.product(linear, x), Upward.product(root, Upward.sqrt(x)));
  }

  /** Returns a y with P(Z &gt; y) ≤ δ, for δ in (0, 1). */
  public double deviation(double delta) {
    return curve.applyAsDouble(Upward.absoluteLog(Require.probability("delta", delta)));
  }

  /** Returns the deviation for δ = exp(logDelta), which may be far below the smallest double. */
  public double deviationAtLog(double logDelta) {
    Require.that(
        logDelta < 0 && Double.isFinite(logDelta), "log delta", logDelta, "negative and finite");
    return curve.applyAsDouble(-logDelta);
  }

  /** Returns a δ in (0, 1] with P(Z &gt; deviation) ≤ δ. It is 1 where the bound says nothing. */
  public double probability(double deviation) {
    return Math.min(1, Upward.exp(logProbability(deviation)));
  }

  /** Returns the natural logarithm of {@link #probability}, which does not underflow. */
  public double logProbability(double deviation) {
    Require.that(!Double.isNaN(deviation), "the deviation", deviation, "a number");
    double level = Bisection.last(Double.MAX_VALUE, l -> curve.applyAsDouble(l) <= deviation);
    return level == 0 ? 0 : -level;
  }

  @Override
  public String toString() {
    return name;
  }
}
