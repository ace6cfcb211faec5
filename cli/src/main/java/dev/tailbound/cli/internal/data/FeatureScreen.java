package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.Numbers;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Refuses columns that could be encoded, but would give a model that nobody wanted. */
final class FeatureScreen {
  private static final String MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
  private static final Pattern DATE =
      Pattern.compile(
          "(?i)\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}([ T].*)?|(19|20)\\d\\d[-/][01]\\d"
              + "|\\d{1,2}:\\d\\d(:.*| ?[ap]m)?"
              + ("|(\\d{1,2}[-. ]+)?" + MONTH + "[- ]\\d{1,4}(, ?\\d{4})?( .*)?"));
  private static final Pattern NUMBER_WITH_UNIT =
      Pattern.compile(
          "[-+(]?\\p{Sc}? ?[-+]?\\p{Nd}[\\p{Nd}.,' \u202F]*+"
              + "(%|\\p{Sc}|(?!st|nd|rd|th)[°\\p{L}/²³]{1,4})?[-)]?");
  private static final Pattern ID_NAME = Pattern.compile("(?i:(.*[ _.-])?id)|.*\\p{Ll}I[dD]");
  private static final Pattern DATE_NAME = Pattern.compile("(?i)(.*[ _.-])?date([ _.-].*)?");
  private static final Pattern SHELL_SAFE = Pattern.compile("[\\p{L}\\p{N}_.][\\p{L}\\p{N}_.-]*");
  private static final int FEW_CATEGORIES = 20;

  private FeatureScreen() {}

  static void admit(Column column, Limits limits) {
    String reference =
        SHELL_SAFE.matcher(column.name()).matches()
            ? column.name()
            : Integer.toString(column.index() + 1);
    String drop = "leave the column out with --drop " + reference;
    String dropOrEncode = drop + ", or encode it with --categorical " + reference;
    column.requireOneKind(drop);
    List<String> words = column.words();
    if (column.isCategorical() && words.size() <= limits.categories()) {
      return;
    }
    if (!column.isText()) {
      admitNumbers(column, drop);
    } else if (mostMatch(words, DATE)) {
      throw column.refusal("is a date or a time; turn it into a number, or " + drop);
    } else if (NumberStyle.isGrouped(words.get(0))) {
      column.requireNumbers(drop);
    } else if (mostMatch(words, NUMBER_WITH_UNIT) && !column.isCategorical()) {
      throw column.refusal("is not a plain number; remove its unit or sign, or " + dropOrEncode);
    } else if (words.size() > limits.categories()) {
      throw column.refusal(
          "is one of more categories than the limit of "
              + Numbers.count(limits.categories())
              + "; "
              + drop);
    } else if (words.size() == column.filled()
        ? words.size() > 2
        : words.size() > Math.max(FEW_CATEGORIES, column.filled() / 2)) {
      throw column.refusal("looks like an id, since few rows share a value; " + dropOrEncode);
    }
  }

  /** Only its name tells a numeric id or date from a measurement. */
  private static void admitNumbers(Column column, String drop) {
    boolean id = ID_NAME.matcher(column.name()).matches();
    if (!id && !DATE_NAME.matcher(column.name()).matches()) {
      return;
    }
    double[] values = new double[column.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = column.value(i);
    }
    Arrays.sort(values);
    boolean suspect = true;
    for (int i = 0; i < column.filled(); i++) {
      suspect &= values[i] == Math.rint(values[i]);
      suspect &= id ? i == 0 || values[i] > values[i - 1] : values[i] > 1e7 && values[i] < 3e7;
    }
    if (suspect) {
      throw column.refusal(
          "looks like " + (id ? "an id" : "a date") + "; " + drop + ", or rename it to keep it");
    }
  }

  private static boolean mostMatch(List<String> words, Pattern pattern) {
    int matches = 0;
    for (String word : words) {
      matches += pattern.matcher(word).matches() ? 1 : 0;
    }
    return 2 * matches > words.size();
  }

  /**
   * Warns of categories that differ only in case, width or a full stop, which may or may not be
   * meant.
   */
  static Optional<String> lookAlikes(Column column) {
    Map<String, String> seen = new HashMap<>();
    for (String word : column.words()) {
      String folded = Normalizer.normalize(word, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
      String other = seen.put(folded.replaceFirst("\\.$", ""), word);
      if (other != null) {
        return Optional.of(
            "column '"
                + column.name()
                + "' has both '"
                + other
                + "' and '"
                + word
                + "', which count as two categories");
      }
    }
    return Optional.empty();
  }
}
