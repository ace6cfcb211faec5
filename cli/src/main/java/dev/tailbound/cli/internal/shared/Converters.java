package dev.tailbound.cli.internal.shared;

import java.math.BigDecimal;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Lets every whole-number option be written 1e6, and keeps NaN out of every real one. */
final class Converters {
  private Converters() {}

  static void register(CommandLine commands) {
    commands.registerConverter(Long.class, Converters::toLong);
    commands.registerConverter(long.class, Converters::toLong);
    commands.registerConverter(Integer.class, Converters::toInt);
    commands.registerConverter(int.class, Converters::toInt);
    commands.registerConverter(Double.class, Converters::toDouble);
    commands.registerConverter(double.class, Converters::toDouble);
    commands.setCaseInsensitiveEnumValuesAllowed(true);
  }

  static long toLong(String text) {
    try {
      return new BigDecimal(text.strip()).longValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      throw new TypeConversionException(
          BadInput.quote(text) + " is not a whole number below 2^63, such as 1000 or 1e6");
    }
  }

  static int toInt(String text) {
    long value = toLong(text);
    if (value != (int) value) {
      throw new TypeConversionException(
          BadInput.quote(text) + " is beyond the limit of " + Numbers.count(Integer.MAX_VALUE));
    }
    return (int) value;
  }

  static double toDouble(String text) {
    String word = text.strip().toLowerCase(Locale.ROOT);
    if (word.equals("inf") || word.equals("infinity") || word.equals("∞")) {
      return Double.POSITIVE_INFINITY;
    }
    double value = Numbers.parse(word);
    if (!Double.isFinite(value)) {
      throw new TypeConversionException(
          BadInput.quote(text) + " is not a number such as 0.5, 1e-3 or inf");
    }
    return value;
  }
}
