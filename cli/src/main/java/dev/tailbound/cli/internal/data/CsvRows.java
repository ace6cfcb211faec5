package dev.tailbound.cli.internal.data;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import dev.tailbound.cli.internal.shared.BadInput;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The rows of a delimited file that are not blank, with the separator found from its start. */
final class CsvRows {
  /** Cells without the spaces around them, and the line on which the row starts. */
  record Row(long line, List<String> cells) {
    /** Returns the number of cells, not counting empty ones at the end. */
    int filledWidth() {
      int width = cells.size();
      while (width > 0 && cells.get(width - 1).isEmpty()) {
        width--;
      }
      return width;
    }
  }

  /**
   * The comma follows the tab and the semicolon, beside which it may be a decimal mark. A space
   * stands for any run of blanks.
   */
  private static final char[] SEPARATORS = {'\t', ';', ',', '|', ' '};

  private static final int SAMPLED_ROWS = 50;

  /** Enough for a rare category in the first row to recur. */
  private static final int COMPARED_ROWS = 2000;

  private final TextFile file;
  private final char separator;
  private final List<Row> sample;
  private final int usualWidth;
  private final Iterator<CsvRecord> records;
  private long line;
  private boolean endsInLineBreaks;

  CsvRows(TextFile file) {
    String preview = file.preview();
    this.file = file;
    this.separator = findSeparator(preview, file.limits());
    this.sample = new ArrayList<>();
    List<Integer> widths = widths(preview, separator, file.limits(), COMPARED_ROWS, sample);
    this.usualWidth = commonest(widths.subList(0, Math.min(widths.size(), SAMPLED_ROWS)));
    this.records = parse(file, separator, file.limits());
  }

  char separator() {
    return separator;
  }

  /** Returns the rows at the start of the file, whether or not they have been read. */
  List<Row> sample() {
    return sample;
  }

  /** Returns the commonest number of cells in the first rows. */
  int usualWidth() {
    return usualWidth;
  }

  /** Returns null at the end of the file. */
  @Nullable Row next() {
    try {
      while (records.hasNext()) {
        Row row = toRow(records.next(), separator);
        line = row.line();
        String last = row.cells().get(row.cells().size() - 1);
        endsInLineBreaks = last.indexOf('\n') >= 0 || last.indexOf('\r') >= 0;
        if (row.filledWidth() > 0) {
          return row;
        }
      }
    } catch (CsvParseException e) {
      throw explain(e);
    }
    // The parser lets a quote that is never closed take in the rest of the file.
    if (endsInLineBreaks && file.lastVisible() != '"') {
      throw BadInput.at(file.path(), line, "a quote is never closed; close or remove it");
    }
    return null;
  }

  private BadInput explain(CsvParseException e) {
    Throwable cause = e.getCause() == null ? e : e.getCause();
    if (cause instanceof BadInput known) {
      return known;
    }
    if (hasTooManyCells(e)) {
      return Limits.exceeded(
          file.path(), line + 1, file.limits().columns(), "columns", "use the LIBSVM format");
    }
    return BadInput.at(
        file.path(),
        line + 1,
        "a quote is stray or never closed; inside a quoted cell, write a quote twice");
  }

  private static boolean hasTooManyCells(CsvParseException e) {
    return (e + " " + e.getCause()).contains("surpassed the maximum limit");
  }

  private static Iterator<CsvRecord> parse(Reader text, char separator, Limits limits) {
    CsvRecordHandler handler = CsvRecordHandler.builder().maxFields(limits.columns()).build();
    return CsvReader.builder()
        .fieldSeparator(separator)
        .skipEmptyLines(false)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .trimWhitespacesAroundQuotes(separator != ' ')
        .build(handler, text)
        .iterator();
  }

  private static Row toRow(CsvRecord record, char separator) {
    List<String> cells = new ArrayList<>(record.getFieldCount());
    for (int i = 0; i < record.getFieldCount(); i++) {
      String cell = record.getField(i).replace('\u00A0', ' ').strip();
      if (separator != ' ') {
        cells.add(cell);
      } else if (!cell.isEmpty()) {
        cells.addAll(List.of(cell.split("\t+", -1)));
      }
    }
    if (cells.isEmpty()) {
      cells.add("");
    }
    return new Row(record.getStartingLineNumber(), cells);
  }

  /** Prefers a separator that splits the first row as it splits most others. */
  private static char findSeparator(String preview, Limits limits) {
    char best = ',';
    int bestScore = 0;
    for (char candidate : SEPARATORS) {
      List<Row> rows = new ArrayList<>();
      List<Integer> widths = widths(preview, candidate, limits, SAMPLED_ROWS, rows);
      int usual = commonest(widths);
      int first = widths.isEmpty() ? 0 : widths.get(0);
      int score = (first > 1 ? 1 : 0) + (usual > 1 ? 1 : 0) + (first > 1 && first == usual ? 1 : 0);
      if (score > bestScore && (candidate != ' ' || (usual > 1 && spacesSeparate(rows)))) {
        best = candidate;
        bestScore = score;
      }
    }
    return best;
  }

  /** Not if they follow another separator, or sit inside lone numbers such as 1 000 and 2 €. */
  private static boolean spacesSeparate(List<Row> rows) {
    return rows.stream()
            .<String>flatMap(row -> row.cells().stream())
            .noneMatch(cell -> cell.endsWith(",") || cell.endsWith(";"))
        && !rows.stream()
            .skip(1)
            .allMatch(row -> NumberStyle.isNumber(String.join(" ", row.cells())));
  }

  /** Adds so many of the first rows to the list, and returns their numbers of cells. */
  private static List<Integer> widths(
      String preview, char separator, Limits limits, int most, List<Row> rows) {
    List<Integer> widths = new ArrayList<>();
    Iterator<CsvRecord> sample = parse(new StringReader(preview), separator, limits);
    try {
      while (widths.size() < most && sample.hasNext()) {
        Row row = toRow(sample.next(), separator);
        if (row.filledWidth() > 0) {
          widths.add(row.cells().size());
          rows.add(row);
        }
      }
      return widths;
    } catch (CsvParseException wrongSeparatorOrBadRow) {
      // A bad row is reported when it is read.
      if (hasTooManyCells(wrongSeparatorOrBadRow)) {
        widths.add(limits.columns() + 1);
      }
      return widths;
    }
  }

  private static int commonest(List<Integer> widths) {
    Map<Integer, Integer> counts = new HashMap<>();
    int commonest = 0;
    for (int width : widths) {
      counts.put(width, counts.getOrDefault(width, 0) + 1);
      if (counts.getOrDefault(width, 0) > counts.getOrDefault(commonest, 0)) {
        commonest = width;
      }
    }
    return commonest;
  }
}
