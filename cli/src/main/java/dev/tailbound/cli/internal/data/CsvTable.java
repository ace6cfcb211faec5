package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import java.util.List;
import java.util.regex.Pattern;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A CSV file whose header has been read, so that the caller can choose the columns to keep. */
final class CsvTable {
  private static final Pattern TOTAL = Pattern.compile("(?i)(grand |sub)?totals?:?|sum:?");

  private final TextFile file;
  private final CsvRows rows;
  private final Header header;
  private final NumberStyle style;
  private final FirstRows firstRows;
  private final List<String> warnings;
  private final CsvRows.@Nullable Row firstData;

  CsvTable(TextFile file, CsvOptions options) {
    if (options.header && options.noHeader) {
      throw new BadInput("--header contradicts --no-header; give one of them");
    }
    this.file = file;
    this.rows = new CsvRows(file);
    this.style = new NumberStyle(options.decimal, rows.separator());
    CsvRows.Row first = rows.next();
    if (first == null) {
      throw BadInput.in(file.path(), "the file is empty; it needs a header and rows of data");
    }
    this.header =
        options.noHeader
            ? Header.numbered(file.path(), first)
            : Header.of(file.path(), first, rows.usualWidth(), options.header);
    this.firstData = options.noHeader ? first : rows.next();
    this.firstRows = new FirstRows(header, options.noHeader ? List.of() : rows.sample());
    this.warnings = options.header ? List.of() : firstRows.doubt().stream().toList();
  }

  List<String> warnings() {
    return warnings;
  }

  Header header() {
    return header;
  }

  /** Returns an empty column for {@link #read} to fill. */
  Column column(int index, boolean categorical) {
    return new Column(file, index, header.names().get(index), categorical);
  }

  /** Reads all rows into the columns, and returns how many there are. */
  int read(List<Column> columns) {
    CsvRows.Row last = firstData;
    if (last == null) {
      throw BadInput.at(file.path(), header.line(), "no rows follow the header; add the data");
    }
    requireWidth(last);
    firstRows.requireOneHeaderRow(columns);
    int count = 0;
    int totals = 0;
    for (CsvRows.Row row = firstData; row != null; row = rows.next()) {
      file.limits().admitRow(file.path(), row.line(), count++);
      requireWidth(row);
      if (header.isRepeatedBy(row)) {
        throw BadInput.at(file.path(), row.line(), "the header is repeated here; delete this row");
      }
      for (Column column : columns) {
        column.add(row.cells().get(column.index()), row.line(), style);
      }
      totals += isTotal(row) ? 1 : 0;
      last = row;
    }
    if (totals == 1 && isTotal(last)) {
      throw BadInput.at(file.path(), last.line(), "this looks like a row of totals; delete it");
    }
    style.requireUnambiguous(file.path());
    return count;
  }

  private static boolean isTotal(CsvRows.Row row) {
    for (String cell : row.cells()) {
      if (!cell.isEmpty() && cell.charAt(0) > '9' && TOTAL.matcher(cell).matches()) {
        return true;
      }
    }
    return false;
  }

  private void requireWidth(CsvRows.Row row) {
    boolean tooFew = row.cells().size() < header.width();
    if (tooFew || row.filledWidth() > header.width()) {
      throw BadInput.at(
          file.path(),
          row.line(),
          "the row has "
              + Numbers.count(tooFew ? row.cells().size() : row.filledWidth(), "cell")
              + ", but line "
              + header.line()
              + " has "
              + header.width()
              + "; "
              + widthRemedy(tooFew));
    }
  }

  private String widthRemedy(boolean tooFew) {
    if (tooFew) {
      return rows.separator() == ' '
          ? "write NA in empty cells, quote names that hold spaces, and delete any # before them"
          : "complete or delete the row";
    }
    return (rows.usualWidth() == header.width() + 1
            ? "name the first column if it holds row names, "
            : "")
        + "quote cells that hold the separator, and delete any title above the header";
  }
}
