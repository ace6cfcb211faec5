package dev.tailbound.core.internal.common;

/** Guards on numeric arguments. Each is written so that NaN fails it. */
public final class Require {
  private static final String DIVERGED = "the run has diverged: ";

  private Require() {}

  /** Requires 0 &lt; value &lt; ∞. */
  public static double positive(String name, double value) {
    return that(value > 0 && value < Double.POSITIVE_INFINITY, name, value, "positive and finite");
  }

  /** Requires 0 ≤ value &lt; ∞. */
  public static double nonNegative(String name, double value) {
    return that(
        value >= 0 && value < Double.POSITIVE_INFINITY, name, value, "finite and at least 0");
  }

  public static double finite(String name, double value) {
    return that(Double.isFinite(value), name, value, "finite");
  }

  /** Requires 0 &lt; value &lt; 1. */
  public static double probability(String name, double value) {
    return that(value > 0 && value < 1, name, value, "in (0, 1)");
  }

  /** Requires 1 &lt; value ≤ 2, as for a moment or a smoothness exponent. */
  public static double exponent(String name, double value) {
    return that(value > 1 && value <= 2, name, value, "in (1, 2]");
  }

  /** Requires 0 ≤ value &lt; 1. */
  public static double decay(String name, double value) {
    return that(value >= 0 && value < 1, name, value, "in [0, 1)");
  }

  /** Requires a positive clip level, where ∞ clips nothing. */
  public static double clipLevel(double tau) {
    return that(tau > 0, "tau", tau, "positive");
  }

  public static long atLeast(String name, long value, long minimum) {
    if (value < minimum) {
      throw new IllegalArgumentException(
          name + " must be at least " + minimum + ", but is " + value);
    }
    return value;
  }

  /** Returns the refusal of a step that could overflow. */
  public static ArithmeticException divergence(double length, String precision) {
    return new ArithmeticException(
        DIVERGED + "a move of length " + length + " could overflow a " + precision);
  }

  /** Tells that refusal from, say, a division by zero in a user's optimiser. */
  public static boolean isDivergence(ArithmeticException e) {
    return String.valueOf(e.getMessage()).startsWith(DIVERGED);
  }

  /** Returns the value if the condition holds, and otherwise says what it must be. */
  public static double that(boolean condition, String name, double value, String mustBe) {
    if (!condition) {
      throw new IllegalArgumentException(name + " must be " + mustBe + ", but is " + value);
    }
    return value;
  }
}
