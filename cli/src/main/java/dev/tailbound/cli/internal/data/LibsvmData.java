package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.models.internal.shared.Dataset;
import dev.tailbound.models.internal.shared.SparseRows;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads rows of the form {@code label index:value ...}, in memory that follows the non-zeros. */
final class LibsvmData {
  /** Several labels, or a label with a weight, are recognised so that they are refused as such. */
  private static final Pattern ROW_WITH_PAIR =
      Pattern.compile(
          "(?m)^\\h*+(\\d++(,\\h++\\d++)++|[-+]?[.\\d]++:[.\\d]++|[-+.\\d][^\\s:;]*+)\\h++(qid|-?\\d++):");

  private static final Pattern SEVERAL_LABELS = Pattern.compile("[-+]?\\d+,[-+\\d,]*");
  private static final Pattern WEIGHTED_LABEL = Pattern.compile("[-+]?[.\\d]+:[-+.\\deE]+");
  private static final Pattern FIRST_LINE = Pattern.compile("(?m)^\\h*+([^#\\s].*)");
  private static final Pattern HEADER = Pattern.compile("[^-+.\\d].*[,;\\t].*");

  private final TextFile file;
  private final SparseRows.Builder matrix = new SparseRows.Builder(0, 0);
  private int[] indices = new int[16];
  private double[] labels = new double[16];
  private int rows;
  private long line;
  private int firstIndex = 1;
  private int lastIndex;

  private LibsvmData(TextFile file) {
    this.file = file;
  }

  /** A table with times of day can look like pairs too, but it starts with a header. */
  static boolean recognises(String preview) {
    Matcher first = FIRST_LINE.matcher(preview);
    return ROW_WITH_PAIR.matcher(preview).find()
        && first.find()
        && !HEADER.matcher(first.group().strip()).matches();
  }

  static DataFile read(TextFile file, boolean classes) {
    LibsvmData reader = new LibsvmData(file);
    BufferedReader lines = new BufferedReader(file);
    try {
      for (String text = lines.readLine(); text != null; text = lines.readLine()) {
        reader.readLine(text);
      }
    } catch (IOException e) {
      throw BadInput.of(file.path(), e);
    }
    return reader.finish(classes);
  }

  private void readLine(String text) {
    line++;
    int comment = text.indexOf('#');
    String content = comment < 0 ? text : text.substring(0, comment);
    StringTokenizer tokens = new StringTokenizer(content.replace('−', '-'), " \t\u00A0");
    if (!tokens.hasMoreTokens()) {
      return;
    }
    file.limits().admitRow(file.path(), line, rows);
    String first = tokens.nextToken();
    double label = Numbers.parse(first);
    if (!Double.isFinite(label)) {
      throw refusal(first, whyNoLabel(first));
    }
    if (rows == labels.length) {
      labels = Arrays.copyOf(labels, rows + rows / 2);
    }
    labels[rows++] = label;
    int count = 0;
    while (tokens.hasMoreTokens()) {
      String pair = tokens.nextToken();
      if (!pair.startsWith("qid:")) {
        if (count == indices.length) {
          indices = Arrays.copyOf(indices, 2 * count);
        }
        indices[count++] = readPair(pair);
      }
    }
    requireDistinct(count);
    matrix.endRow();
  }

  private static String whyNoLabel(String token) {
    if (SEVERAL_LABELS.matcher(token).matches()) {
      return "is not one number, and a LIBSVM row may have only one label; keep one, with a point for decimals";
    }
    return WEIGHTED_LABEL.matcher(token).matches()
        ? "is not a label, and row weights are not supported; start each row with its label alone"
        : "is not a label; start each row with one number and a note with #, or pass --format csv for a table";
  }

  private int readPair(String pair) {
    int colon = pair.indexOf(':');
    long index = colon > 0 ? 0 : -1;
    for (int i = 0; i < colon && index >= 0; i++) {
      int digit = pair.charAt(i) - '0';
      index = digit < 0 || digit > 9 ? -1 : Math.min(10 * index + digit, Integer.MAX_VALUE);
    }
    double value = index < 0 ? Double.NaN : Numbers.parse(pair.substring(colon + 1));
    if (!Double.isFinite(value)) {
      throw refusal(pair, "is not an index and a finite value; write a pair such as 4:0.5");
    }
    if (index > file.limits().index()) {
      throw refusal(
          pair,
          "has an index past the limit of "
              + Numbers.count(file.limits().index())
              + "; renumber the features");
    }
    firstIndex = Math.min(firstIndex, (int) index);
    lastIndex = Math.max(lastIndex, (int) index);
    matrix.add((int) index, value);
    return (int) index;
  }

  private void requireDistinct(int count) {
    Arrays.sort(indices, 0, count);
    for (int k = 1; k < count; k++) {
      if (indices[k] == indices[k - 1]) {
        throw BadInput.at(
            file.path(), line, "the index " + indices[k] + " occurs twice; keep one of its values");
      }
    }
  }

  private DataFile finish(boolean classes) {
    if (rows == 0) {
      throw BadInput.in(file.path(), "the file is empty; it needs rows such as 1 4:0.5");
    }
    double[] targets = Arrays.copyOf(labels, rows);
    String positive =
        classes
            ? Classes.toSigns(targets, label -> Numbers.format(label, 15), file.path(), "the file")
            : null;
    int first = firstIndex;
    return new DataFile(
        new Dataset(matrix.build(first, lastIndex + 1 - first), targets),
        DataFile.Format.LIBSVM,
        "label",
        feature -> Integer.toString(first + feature),
        0,
        positive,
        List.of());
  }

  private BadInput refusal(String token, String cause) {
    return BadInput.at(file.path(), line, BadInput.quote(token) + " " + cause);
  }
}
