package dev.tailbound.proofs.internal.shared.replay;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The floating-point formats in which people train. */
public enum FloatFormat {
  DOUBLE(53, -1022, 1023),
  FLOAT(24, -126, 127),
  FLOAT16(11, -14, 15),
  BFLOAT16(8, -126, 127);

  private final int bits;
  private final int minExponent;
  private final double unit;
  private final double minNormal;
  private final double largest;

  FloatFormat(int bits, int minExponent, int maxExponent) {
    this.bits = bits;
    this.minExponent = minExponent;
    this.unit = Math.scalb(1.0, -bits);
    this.minNormal = Math.scalb(1.0, minExponent);
    this.largest = Math.scalb(2 - 2 * unit, maxExponent);
  }

  public static Optional<FloatFormat> named(String name) {
    return Arrays.stream(values()).filter(format -> format.toString().equals(name)).findFirst();
  }

  public double unit() {
    return unit;
  }

  /** Returns the format of sums and scalars, which frameworks never keep in 16 bits. */
  public FloatFormat accumulator() {
    return this == DOUBLE ? DOUBLE : FLOAT;
  }

  /** Bounds what one operation loses to underflow. Only float16 is never flushed to zero. */
  double underflow() {
    return this == FLOAT16 ? unit * minNormal : minNormal;
  }

  public boolean squareOverflows(double x) {
    return Math.abs(x) > Math.sqrt(largest);
  }

  public boolean squareUnderflows(double x) {
    return x != 0 && Math.abs(x) < Math.sqrt(minNormal);
  }

  /** Rounds to nearest, with ties to even. */
  public double round(double x) {
    if (this == DOUBLE || this == FLOAT) {
      return this == DOUBLE ? x : (float) x;
    }
    int last = Math.max(Math.getExponent(x), minExponent) - bits + 1;
    double rounded = Math.scalb(Math.rint(Math.scalb(x, -last)), last);
    return Math.abs(rounded) > largest ? x * Double.POSITIVE_INFINITY : rounded;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
