package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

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
  private static final Pattern EXPORTED_INDEX =
      Pattern.compile(
          "(?i)row[ _.]?names?|unnamed: ?\\d+(\\.\\d+)?|\\.\\.\\.1|level_0|__index_level_0__");
  private static final Pattern COUNTER_NAME =
      Pattern.compile(
          "(?i)#|№|_n_?|index|idx|rowid|((row|obs|observation|case|record|serial|line|s|sl|sr)[ _.]*)?"
              + "(no|nr|num|number)\\.?|row|obs|observation|case|record|serial");
  private static final Pattern SHELL_SAFE = Pattern.compile("[\\p{L}\\p{N}_.][\\p{L}\\p{N}_.-]*");
  private static final int FEW_CATEGORIES = 20;

  private FeatureScreen() {}

  static void admit(Column column, Limits limits) {
    String reference = reference(column);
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
    double[] values = sorted(column);
    boolean suspect =
        id
            ? areDistinctIntegers(values)
            : Arrays.stream(values)
                .allMatch(day -> day == Math.rint(day) && day > 1e7 && day < 3e7);
    if (suspect) {
      throw column.refusal(
          "looks like " + (id ? "an id" : "a date") + "; " + drop + ", or rename it to keep it");
    }
  }

  /** Warns of a column that numbers the rows. It takes a name too, since x may be 1, 2, 3. */
  static Optional<String> rowCounter(Column column) {
    boolean exported = EXPORTED_INDEX.matcher(column.name()).matches();
    if (column.isText() || !(exported || COUNTER_NAME.matcher(column.name()).matches())) {
      return Optional.empty();
    }
    double[] values = sorted(column);
    // An exported index has gaps where rows were filtered out, and may start anywhere.
    boolean counts = areDistinctIntegers(values) && (exported || values[0] == 0 || values[0] == 1);
    return counts
        ? Optional.of(
            "column "
                + BadInput.quote(column.name())
                + " seems only to number the rows, yet it was fitted; leave it out with --drop "
                + reference(column))
        : Optional.empty();
  }

  /**
   * Returns what to type for the column: its name, or its position if a shell would mangle that.
   */
  private static String reference(Column column) {
    return SHELL_SAFE.matcher(column.name()).matches()
        ? column.name()
        : Integer.toString(column.index() + 1);
  }

  private static double[] sorted(Column column) {
    return IntStream.range(0, column.size())
        .filter(row -> !column.isMissing(row))
        .mapToDouble(column::value)
        .sorted()
        .toArray();
  }

  private static boolean areDistinctIntegers(double[] sorted) {
    return IntStream.range(0, sorted.length)
        .allMatch(i -> sorted[i] == Math.rint(sorted[i]) && (i == 0 || sorted[i] > sorted[i - 1]));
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
