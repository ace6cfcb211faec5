package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.BadInput;
import java.util.List;
import java.util.Optional;

/** Judges from the start of a file whether its header is exactly its first row. */
final class FirstRows {
  private static final int MOST_HEADER_ROWS = 5;

  private final Header header;
  private final List<CsvRows.Row> below;

  /** The sample starts with the header's own row. */
  FirstRows(Header header, List<CsvRows.Row> sample) {
    this.header = header;
    this.below = sample.subList(Math.min(1, sample.size()), sample.size());
  }

  /** Refuses a first row of which most cells would fit in below it, and warns if some would. */
  Optional<String> doubt() {
    int signs = 0;
    String sign = "";
    for (int j = 0; j < header.width(); j++) {
      String name = header.names().get(j);
      List<String> cells = cells(j, 0);
      boolean numeric = mostlyNumbers(cells);
      if (numeric && isWord(name)) {
        return Optional.empty();
      }
      if (numeric ? NumberStyle.isNumber(name) : cells.contains(name)) {
        String found = numeric ? " stands above numbers" : " recurs as a value below it";
        sign = signs++ == 0 ? BadInput.quote(name) + found : sign;
      }
    }
    String doubt = sign + "; pass --no-header if the row is data, or --header if it holds names";
    if (2 * signs > header.width()) {
      throw BadInput.at(header.file(), header.line(), "the first row looks like data: " + doubt);
    }
    return signs == 0
        ? Optional.empty()
        : Optional.of("the first row was taken for names, but " + doubt);
  }

  /** Refuses rows of units or further names, which would make a used column of numbers fail. */
  void requireOneHeaderRow(List<Column> used) {
    int extra = 0;
    while (extra < below.size()
        && below.get(extra).cells().stream().noneMatch(NumberStyle::isNumber)) {
      extra++;
    }
    if (extra == 0 || extra >= MOST_HEADER_ROWS) {
      return;
    }
    for (Column column : used) {
      List<String> rest = cells(column.index(), extra);
      List<String> all = cells(column.index(), 0);
      if (!column.isCategorical() && all.size() > rest.size() && mostlyNumbers(rest)) {
        throw BadInput.at(
            header.file(),
            below.get(0).line(),
            "this looks like a second header row, with "
                + BadInput.quote(all.get(0))
                + " above numbers; keep one row of names, with no title above it, and delete "
                + (extra == 1 ? "this one" : "this up to line " + below.get(extra - 1).line()));
      }
    }
  }

  /** Returns the column's cells that are not missing, less those in the first rows. */
  private List<String> cells(int column, int skipped) {
    return below.stream()
        .skip(skipped)
        .filter(row -> column < row.cells().size())
        .<String>map(row -> row.cells().get(column))
        .filter(cell -> !Column.meansMissing(cell))
        .toList();
  }

  private static boolean mostlyNumbers(List<String> cells) {
    return 2 * cells.stream().filter(NumberStyle::isNumber).count() > cells.size();
  }

  /** A column may well be named Na, for sodium, so only the usual spellings count as missing. */
  private static boolean isWord(String name) {
    return !NumberStyle.isNumber(name) && !List.of("", "NA", "NaN", "?", ".").contains(name);
  }
}
