package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.core.Space;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads gradients: one to a row, as separated numbers, with no header. */
public final class VectorFile {
  private VectorFile() {}

  /** Reads at most so many rows, and refuses an entry that is not finite in the space. */
  public static List<double[]> read(Path path, int dimension, long most, Space<?> space) {
    boolean floats = space.precision().equals("float");
    List<double[]> vectors = new ArrayList<>();
    try (TextFile file = TextFile.open(path, Limits.STANDARD)) {
      CsvRows rows = new CsvRows(file);
      // Programs write these files, so a point is never a mark for thousands.
      boolean commas = rows.separator() != ',';
      while (vectors.size() < most) {
        CsvRows.Row row = rows.next();
        if (row == null) {
          break;
        }
        file.limits().admitRow(path, row.line(), vectors.size());
        double[] vector = new double[row.filledWidth()];
        for (int i = 0; i < vector.length; i++) {
          String cell = row.cells().get(i);
          vector[i] = Numbers.parse((commas ? cell.replace(',', '.') : cell).replace('−', '-'));
          if (!Double.isFinite(floats ? (float) vector[i] : vector[i])) {
            throw BadInput.at(
                path,
                row.line(),
                "the gradient of step "
                    + (vectors.size() + 1)
                    + " holds "
                    + BadInput.quote(cell)
                    + " at index "
                    + i
                    + "; give finite "
                    + space.precision()
                    + "s, separated by commas, with no header");
          }
        }
        if (vector.length != dimension) {
          throw BadInput.at(
              path,
              row.line(),
              "the row has "
                  + Numbers.count(vector.length, "number")
                  + ", but --start has "
                  + dimension
                  + "; give one for each parameter");
        }
        vectors.add(vector);
      }
    }
    if (vectors.isEmpty()) {
      throw BadInput.in(path, "the file is empty; put one gradient on each line");
    }
    return vectors;
  }
}
