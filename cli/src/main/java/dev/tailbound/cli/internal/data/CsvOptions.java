package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.OptionGroup;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** The options that settle what a CSV file leaves ambiguous. */
@OptionGroup("Data file")
public final class CsvOptions {
  @Option(names = "--header", description = "The first row holds names, though they are numbers.")
  boolean header;

  @Option(names = "--no-header", description = "There are no names; columns are 1, 2, and so on.")
  boolean noHeader;

  @Option(
      names = "--decimal",
      paramLabel = "MARK",
      description = "point or comma; the other mark may then group thousands.")
  NumberStyle.@Nullable Mark decimal;

  /** The numbers of one column, without its empty cells, which are counted. */
  public static final class NumberColumn {
    private final String name;
    private final double[] values;
    private final int rowsLeftOut;
    private final List<String> warnings;

    private NumberColumn(String name, double[] values, int rowsLeftOut, List<String> warnings) {
      this.warnings = warnings;
      this.name = name;
      this.values = values;
      this.rowsLeftOut = rowsLeftOut;
    }

    public String name() {
      return name;
    }

    public double[] values() {
      return values;
    }

    public int rowsLeftOut() {
      return rowsLeftOut;
    }

    public List<String> warnings() {
      return warnings;
    }
  }

  /**
   * Reads one column of numbers; the others may hold anything.
   *
   * @param option the option that names the column, for messages
   * @param name null for the last column
   */
  public NumberColumn readColumn(Path path, String option, @Nullable String name) {
    try (TextFile file = TextFile.open(path, Limits.STANDARD)) {
      if (!anyGiven() && LibsvmData.recognises(file.preview())) {
        throw BadInput.in(
            path,
            "this looks like a LIBSVM file; give a table, or pass --header or --no-header if it is one");
      }
      CsvTable table = new CsvTable(file, this);
      int index = name == null ? table.header().last() : table.header().find(option, name);
      Column column = table.column(index, false);
      int rows = table.read(List.of(column));
      column.requireNumbers("choose another column with " + option);
      double[] values = new double[rows];
      int count = 0;
      for (int i = 0; i < rows; i++) {
        if (!column.isMissing(i)) {
          values[count++] = column.value(i);
        }
      }
      return new NumberColumn(
          column.name(), Arrays.copyOf(values, count), rows - count, table.warnings());
    }
  }

  boolean anyGiven() {
    return header || noHeader || decimal != null;
  }
}
