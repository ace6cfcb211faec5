package dev.tailbound.cli.internal.data;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A cell such as $2.00, -R$ 5, 2 € or an accountant's ($3), taken apart.
 *
 * @param amount with its sign, and with its marks as they were written
 */
record Money(String currency, String amount, boolean currencyLeads) {
  private static final String CURRENCY = "(\\p{Lu}{0,3}\\p{Sc})";
  private static final String DIGITS = "([.,]?\\d(?:[\\d.,' \u202F]*\\d)?)";
  private static final Pattern BEFORE =
      Pattern.compile("([-+]?)" + CURRENCY + "\\h*([-+]?)" + DIGITS);
  private static final Pattern AFTER = Pattern.compile("([-+]?)" + DIGITS + "\\h*" + CURRENCY);

  static @Nullable Money of(String cell) {
    if (!hasCurrencySign(cell)) {
      return null;
    }
    boolean owed = cell.endsWith(")") && cell.contains("(");
    String text = (owed ? "-" + cell.replaceAll("[()]", "") : cell).replace('−', '-');
    Matcher before = BEFORE.matcher(text);
    if (before.matches()) {
      return new Money(
          String.valueOf(before.group(2)),
          before.group(1) + before.group(3) + before.group(4),
          true);
    }
    Matcher after = AFTER.matcher(text);
    return after.matches()
        ? new Money(String.valueOf(after.group(3)), after.group(1) + after.group(2), false)
        : null;
  }

  private static boolean hasCurrencySign(String cell) {
    for (int i = 0; i < cell.length(); i++) {
      if (Character.getType(cell.charAt(i)) == Character.CURRENCY_SYMBOL) {
        return true;
      }
    }
    return false;
  }
}
