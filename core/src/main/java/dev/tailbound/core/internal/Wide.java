package dev.tailbound.core.internal;

import dev.tailbound.core.StateVisitor;

/**
 * A number fraction·2^exponent, with a double's digits and no practical limit on its range. It is
 * mutable so that steps allocate nothing, and each operation returns this number.
 *
 * <p>The exponent stays 0 for ordinary sizes, where the operations are those of a double.
 */
public final class Wide {
  /** Two fractions within 2^±BAND have a product and a quotient that are normal doubles. */
  private static final int BAND = 500;

  private double fraction;
  private int exponent;

  public Wide set(double value) {
    return set(value, 0);
  }

  public Wide set(Wide other) {
    return set(other.fraction, other.exponent);
  }

  /** Sets this to value·2^power, for a finite value. */
  public Wide set(double value, int power) {
    int excess = excess(value);
    fraction = scaled(value, -excess);
    exponent = value == 0 ? 0 : power + excess;
    return this;
  }

  public Wide times(double factor) {
    int excess = excess(factor);
    return set(fraction * scaled(factor, -excess), exponent + excess);
  }

  public Wide times(Wide factor) {
    return set(fraction * factor.fraction, exponent + factor.exponent);
  }

  /** Divides by a number that is not zero. */
  public Wide over(Wide divisor) {
    return set(fraction / divisor.fraction, exponent - divisor.exponent);
  }

  public Wide plus(Wide term) {
    if (isZero() || term.isZero()) {
      return isZero() ? set(term) : this;
    }
    int top = Math.max(exponent, term.exponent);
    return set(scaled(fraction, exponent - top) + scaled(term.fraction, term.exponent - top), top);
  }

  public Wide sqrt() {
    return set(Math.sqrt(scaled(fraction, exponent & 1)), exponent >> 1);
  }

  public Wide abs() {
    fraction = Math.abs(fraction);
    return this;
  }

  public boolean isZero() {
    return fraction == 0;
  }

  public double signum() {
    return Math.signum(fraction);
  }

  /** Returns ⌊log₂|this|⌋, for a number that is not zero. */
  public int log2() {
    return exponent + Math.getExponent(fraction);
  }

  /** Returns the nearest double, which may be zero or infinite. */
  public double value() {
    return scaled(fraction, exponent);
  }

  /** Returns this·x, which overflows or underflows only if the true product does. */
  public double applyTo(double x) {
    int excess = excess(x);
    return scaled(fraction * scaled(x, -excess), exponent + excess);
  }

  public void visit(StateVisitor state, String name) {
    fraction = state.scalar(name, fraction);
    exponent = (int) state.count(name + " exponent", exponent);
  }

  private static int excess(double value) {
    int log2 = Math.getExponent(value);
    return value == 0 || Math.abs(log2) < BAND ? 0 : log2;
  }

  private static double scaled(double value, int power) {
    return power == 0 ? value : Math.scalb(value, power);
  }
}
