package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.OptionGroup;
import dev.tailbound.models.internal.shared.RowLoss;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how a CSV or LIBSVM file becomes a data set. */
@OptionGroup("Data file")
public final class DataOptions {
  @Option(
      names = "--format",
      paramLabel = "NAME",
      description = "csv or libsvm (default: libsvm if the rows hold index:value pairs).")
  private DataFile.@Nullable Format format;

  @Option(
      names = "--target",
      paramLabel = "COLUMN",
      description = "The column to predict, by name or position (default: the last).")
  @Nullable String target;

  @Option(names = "--drop", paramLabel = "COLUMN", split = ",", description = "Columns to ignore.")
  List<String> drop = new ArrayList<>();

  @Option(
      names = "--categorical",
      paramLabel = "COLUMN",
      split = ",",
      description = "Columns to encode one-hot, whatever they hold.")
  List<String> categorical = new ArrayList<>();

  @Mixin CsvOptions csv = new CsvOptions();

  /** For the logistic loss, the targets come back as ±1. */
  public DataFile read(Path path, RowLoss loss) {
    return read(path, loss, Limits.STANDARD);
  }

  DataFile read(Path path, RowLoss loss, Limits limits) {
    boolean classes = loss == RowLoss.LOGISTIC;
    try (TextFile file = TextFile.open(path, limits)) {
      if (format == null ? !LibsvmData.recognises(file.preview()) : format == DataFile.Format.CSV) {
        return CsvData.read(file, this, classes);
      }
      if (target != null || !drop.isEmpty() || !categorical.isEmpty() || csv.anyGiven()) {
        throw BadInput.in(
            path,
            "a LIBSVM file takes no --target, --drop, --categorical, --decimal or header option;"
                + " leave it out, or pass --format csv");
      }
      return LibsvmData.read(file, classes);
    }
  }
}
