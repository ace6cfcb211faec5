package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.BadInput;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The cells of one CSV column: numbers, or else words, each kept as its place in a list. */
final class Column {
  private record Cell(long line, String text) {}

  private static final Set<String> MISSING =
      Set.of("", "na", "n/a", "#n/a", "nan", "null", "?", ".", "<na>", "\\n");

  private final TextFile file;
  private final int index;
  private final String name;
  private final boolean categorical;
  private final Map<String, Integer> codes = new HashMap<>();
  private final List<String> words = new ArrayList<>();
  private double[] values = new double[4];
  private int size;
  private int numberCount;
  private int wordCount;
  private @Nullable Cell firstNumber;
  private @Nullable Cell firstWord;
  private @Nullable Cell firstCurrency;

  /** In a categorical column, numbers are words too. */
  Column(TextFile file, int index, String name, boolean categorical) {
    this.file = file;
    this.index = index;
    this.name = name;
    this.categorical = categorical;
  }

  void add(String cell, long line, NumberStyle style) {
    double value = categorical || cell.isEmpty() ? Double.NaN : style.parse(cell, line);
    Money money = categorical || !Double.isNaN(value) ? null : Money.of(cell);
    if (money != null) {
      requireOneCurrency(new Cell(line, money.currency()));
      value = style.parse(money, line);
    }
    if (Double.isInfinite(value)) {
      throw refusal(new Cell(line, cell), "is too large for a double; correct it");
    }
    if (!Double.isNaN(value)) {
      if (numberCount++ == 0) {
        firstNumber = new Cell(line, cell);
      }
    } else if (!meansMissing(cell)) {
      if (wordCount++ == 0) {
        firstWord = new Cell(line, cell);
      }
      value = code(Normalizer.normalize(cell, Normalizer.Form.NFC));
    }
    if (size == values.length) {
      values = Arrays.copyOf(values, size + size / 2);
    }
    values[size++] = value;
  }

  static boolean meansMissing(String cell) {
    return MISSING.contains(cell.toLowerCase(Locale.ROOT));
  }

  private void requireOneCurrency(Cell currency) {
    Cell first = firstCurrency;
    if (first == null) {
      firstCurrency = currency;
    } else if (!first.text().equals(currency.text())) {
      throw refusal(
          currency,
          "is a second currency, after "
              + BadInput.quote(first.text())
              + " on line "
              + first.line()
              + "; convert the column to one");
    }
  }

  /** Past the limit on categories the column will be refused, so further words are not kept. */
  private int code(String word) {
    Integer known = codes.get(word);
    if (known != null) {
      return known;
    }
    if (words.size() <= file.limits().categories()) {
      codes.put(word, words.size());
      words.add(word);
    }
    return words.size() - 1;
  }

  int index() {
    return index;
  }

  String name() {
    return name;
  }

  int size() {
    return size;
  }

  /** Returns the number of cells that are not missing. */
  int filled() {
    return numberCount + wordCount;
  }

  boolean isCategorical() {
    return categorical;
  }

  boolean isText() {
    return wordCount > 0;
  }

  boolean holdsTwoWords() {
    return numberCount == 0 && words.size() == 2;
  }

  boolean isMissing(int row) {
    return Double.isNaN(values[row]);
  }

  /** Returns the number, or the word's place in {@link #words}. */
  double value(int row) {
    return values[row];
  }

  List<String> words() {
    return words;
  }

  /** Refuses a column that is empty, or holds both numbers and words. */
  void requireOneKind(String remedy) {
    Cell number = firstNumber;
    Cell word = firstWord;
    if (number == null && word == null) {
      throw BadInput.in(
          file.path(), "column " + BadInput.quote(name) + " has no values; " + remedy);
    }
    if (number != null && word != null) {
      throw numberCount >= wordCount || NumberStyle.isGrouped(word.text())
          ? notANumber(word, remedy)
          : refusal(
              number,
              "is a number among words such as "
                  + BadInput.quote(word.text())
                  + " on line "
                  + word.line()
                  + "; correct the cells, or "
                  + remedy);
    }
  }

  void requireNumbers(String remedy) {
    if (firstWord != null) {
      throw notANumber(firstWord, remedy);
    }
    requireOneKind(remedy);
  }

  private BadInput notANumber(Cell cell, String remedy) {
    String mend =
        NumberStyle.isGrouped(cell.text())
            ? "read grouped thousands with --decimal point or comma"
            : "correct it, empty it if it is missing";
    return refusal(cell, "is not a number; " + mend + ", or " + remedy);
  }

  /** Refuses the column, pointing at its first value. */
  BadInput refusal(String cause) {
    Cell first = firstWord != null ? firstWord : firstNumber;
    return refusal(first != null ? first : new Cell(1, ""), cause);
  }

  private BadInput refusal(Cell cell, String cause) {
    return BadInput.at(
        file.path(),
        cell.line(),
        BadInput.quote(cell.text()) + " in column " + BadInput.quote(name) + " " + cause);
  }
}
