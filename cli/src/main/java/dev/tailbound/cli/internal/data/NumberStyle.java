package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Reads the numbers of one file. Unless told which, it takes a point or a comma as the decimal
 * mark, and at the end refuses a file in which that mark may have grouped thousands.
 */
final class NumberStyle {
  enum Mark {
    POINT,
    COMMA
  }

  private record Sighting(long line, String cell) {}

  private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern GROUPED_WITH_POINT =
      Pattern.compile("[-+]?[1-9]\\d{0,2}(?:[, '\u202F]\\d{3})++(?:\\.\\d*)?");
  private static final Pattern GROUPED_WITH_COMMA =
      Pattern.compile("[-+]?[1-9]\\d{0,2}(?:[. '\u202F]\\d{3})++(?:,\\d*)?");
  private static final Pattern GROUP_MARKS = Pattern.compile("[ '\u202F]");
  private static final String REMEDY = "; say which mark is decimal with --decimal point or comma";

  private final @Nullable Mark stated;
  private final boolean semicolons;
  private @Nullable Sighting point;
  private @Nullable Sighting comma;
  private boolean markIsDecimal;

  /** Semicolons go with decimal commas, and all other separators with points. */
  NumberStyle(@Nullable Mark stated, char separator) {
    this.stated = stated;
    this.semicolons = separator == ';';
  }

  /** Whether the cell is a number under some style. */
  static boolean isNumber(String cell) {
    return !Double.isNaN(Numbers.parse(cell.replace('−', '-').replace(',', '.')))
        || isGrouped(cell)
        || Money.of(cell) != null;
  }

  /** Sums of money are usually grouped, so they need no --decimal where their marks are clear. */
  double parse(Money money, long line) {
    String amount = money.amount();
    if (stated != null || !isGrouped(amount)) {
      return parse(amount, line);
    }
    boolean withPoint = GROUPED_WITH_POINT.matcher(amount).matches();
    boolean dollarStyle = withPoint && money.currencyLeads() && !semicolons;
    if (MAYBE_THOUSANDS.matcher(amount).matches() && !dollarStyle) {
      return parse(amount, line);
    }
    if (amount.contains(".") || amount.contains(",")) {
      sight(withPoint, new Sighting(line, amount));
      markIsDecimal = true;
    }
    return parseStated(amount, withPoint);
  }

  private void sight(boolean decimalPoint, Sighting sighting) {
    if (decimalPoint && point == null) {
      point = sighting;
    } else if (!decimalPoint && comma == null) {
      comma = sighting;
    }
  }

  /** Returns NaN if the cell is not a number. */
  double parse(String cell, long line) {
    String text = cell.replace('−', '-');
    if (stated != null) {
      return parseStated(text, stated == Mark.POINT);
    }
    double value = Numbers.parse(text.replace(',', '.'));
    boolean hasPoint = text.indexOf('.') >= 0;
    if (!Double.isNaN(value) && (hasPoint || text.indexOf(',') >= 0)) {
      sight(hasPoint, new Sighting(line, cell));
      markIsDecimal = markIsDecimal || !MAYBE_THOUSANDS.matcher(text).matches();
    }
    return value;
  }

  private static double parseStated(String text, boolean point) {
    String otherMark = point ? "," : ".";
    String digits = text;
    if ((point ? GROUPED_WITH_POINT : GROUPED_WITH_COMMA).matcher(text).matches()) {
      digits = GROUP_MARKS.matcher(text).replaceAll("").replace(otherMark, "");
    }
    return digits.contains(otherMark) ? Double.NaN : Numbers.parse(digits.replace(',', '.'));
  }

  /** Whether a cell that was not read as a number would be one under --decimal. */
  static boolean isGrouped(String cell) {
    return GROUPED_WITH_POINT.matcher(cell).matches() || GROUPED_WITH_COMMA.matcher(cell).matches();
  }

  void requireUnambiguous(Path file) {
    if (point != null && comma != null) {
      Sighting first = point.line() <= comma.line() ? point : comma;
      Sighting second = point.line() <= comma.line() ? comma : point;
      throw BadInput.at(
          file,
          second.line(),
          BadInput.quote(second.cell())
              + " and "
              + BadInput.quote(first.cell())
              + " on line "
              + first.line()
              + " use different marks"
              + REMEDY);
    }
    Sighting unusual = semicolons ? point : comma;
    if (unusual != null && !markIsDecimal) {
      throw BadInput.at(
          file,
          unusual.line(),
          BadInput.quote(unusual.cell()) + " may hold decimals or thousands" + REMEDY);
    }
  }
}
