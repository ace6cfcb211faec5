package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import java.nio.file.Path;

/** How large a file may be. Reading stops at the first line that goes past a limit. */
record Limits(int rows, int columns, int index, int lineLength, int categories) {
  static final Limits STANDARD = new Limits(200_000_000, 100_000, 100_000_000, 1 << 24, 10_000);

  /** Returns them for a reader that never holds a line. */
  Limits withAnyLine() {
    return new Limits(rows, columns, index, Integer.MAX_VALUE, categories);
  }

  static BadInput exceeded(Path file, long line, int limit, String things, String remedy) {
    return BadInput.at(
        file, line, "past the limit of " + Numbers.count(limit) + " " + things + "; " + remedy);
  }

  /** Refuses the row on this line if the rows before it already reach the limit. */
  void admitRow(Path file, long line, int rowsBefore) {
    if (rowsBefore >= rows) {
      throw exceeded(file, line, rows, "rows", "use a sample of the file");
    }
  }
}
