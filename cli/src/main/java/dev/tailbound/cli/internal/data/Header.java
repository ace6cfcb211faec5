package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** The names of a CSV file's columns. A name may be empty. */
record Header(Path file, long line, List<String> names) {
  private static final int NAMES_LISTED = 20;

  /** Names the columns 1, 2, and so on. */
  static Header numbered(Path file, CsvRows.Row first) {
    List<String> names = new ArrayList<>();
    for (int i = 1; i <= first.filledWidth(); i++) {
      names.add(Integer.toString(i));
    }
    return new Header(file, first.line(), names);
  }

  /** Takes the first row, unless it looks like a title or, where that is in doubt, like data. */
  static Header of(Path file, CsvRows.Row first, int usualWidth, boolean stated) {
    int width = first.filledWidth();
    if (width < usualWidth - 1 || (first.cells().size() == 1 && usualWidth > 1)) {
      throw BadInput.at(
          file,
          first.line(),
          BadInput.quote(first.cells().get(0))
              + " is not a header for the "
              + usualWidth
              + " columns below it; delete any title or note above the header, and name each"
              + " column");
    }
    List<String> names = new ArrayList<>();
    int numbers = 0;
    for (String cell : first.cells().subList(0, width)) {
      names.add(Normalizer.normalize(cell, Normalizer.Form.NFC));
      numbers += Double.isNaN(Numbers.parse(cell.replace(',', '.'))) ? 0 : 1;
    }
    if (!stated && 2 * numbers >= width) {
      throw BadInput.at(
          file,
          first.line(),
          "the first row looks like data, not names; pass --no-header if it is data or --header"
              + " if it holds names, and delete it if it is a title");
    }
    return new Header(file, first.line(), names);
  }

  int width() {
    return names.size();
  }

  /** As when files are joined. Names that are numbers may well recur as data. */
  boolean isRepeatedBy(CsvRows.Row row) {
    return width() > 1
        && row.cells().subList(0, width()).equals(names)
        && names.stream().noneMatch(NumberStyle::isNumber);
  }

  int last() {
    return names.size() - 1;
  }

  /** Finds a column by its name, or else by that name in any case, or else by its position. */
  int find(String option, String wanted) {
    String name = Normalizer.normalize(wanted.strip(), Normalizer.Form.NFC);
    List<Integer> exact = new ArrayList<>();
    List<Integer> anyCase = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      if (names.get(i).equals(name)) {
        exact.add(i);
      } else if (names.get(i).equalsIgnoreCase(name)) {
        anyCase.add(i);
      }
    }
    List<Integer> found = exact.isEmpty() ? anyCase : exact;
    if (found.size() == 1) {
      return found.get(0);
    }
    String asked = option + " " + BadInput.quote(wanted);
    if (found.size() > 1) {
      throw BadInput.at(
          file,
          line,
          asked + " names several columns; give a position, such as " + (found.get(0) + 1));
    }
    double position = Numbers.parse(name);
    if (position >= 1 && position <= width() && position == Math.rint(position)) {
      return (int) position - 1;
    }
    String listed = String.join(", ", names.subList(0, Math.min(width(), NAMES_LISTED)));
    throw BadInput.at(
        file,
        line,
        asked
            + " is not a column; choose from "
            + listed
            + (width() > NAMES_LISTED ? ", ..." : "")
            + (width() == 1 ? ", or delete that line if it is a title" : ""));
  }
}
