package dev.tailbound.cli.internal.shared;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers as text, the same in every locale. */
public final class Numbers {
  private Numbers() {}

  /** Writes six significant digits. */
  public static String format(double value) {
    return format(value, 6);
  }

  /** Writes at most so many significant digits, with an exponent only far from 1: 0.25, 1.5e-7. */
  public static String format(double value, int digits) {
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
    }
    BigDecimal rounded = new BigDecimal(value).round(new MathContext(digits)).stripTrailingZeros();
    int exponent = rounded.precision() - rounded.scale() - 1;
    return exponent >= -4 && exponent < Math.max(digits, 6)
        ? rounded.toPlainString()
        : rounded.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
  }

  public static String fixed(double value, int decimals) {
    return Double.isFinite(value)
        ? String.format(Locale.ROOT, "%." + decimals + "f", value)
        : format(value);
  }

  /** Writes 20,190. */
  public static String count(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** Writes "1 row" or "2 rows". */
  public static String count(long value, String noun) {
    return count(value) + " " + noun + (value == 1 ? "" : "s");
  }

  /**
   * Reads a decimal number, and returns NaN for anything else. Java alone would also take "1d",
   * "2F" and "0x1p3", which in a file are labels. A number too large for a double is infinite.
   */
  public static double parse(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c < '0' || c > '9') && ".-+eE".indexOf(c) < 0) {
        return Double.NaN;
      }
    }
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }
}
