package dev.tailbound.cli.internal.shared.validate;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.TrialResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What {@code validate --csv} writes: one row a trial, in order, as the trials finish. */
final class TrialsCsv implements Consumer<TrialResult>, AutoCloseable {
  /** How every such file starts. */
  static final String START = "trial,broken,";

  private final Path file;
  private final List<String> ids;
  private final CsvWriter csv;

  TrialsCsv(Path file, List<Bound> bounds) {
    this.file = file;
    this.ids = bounds.stream().<String>map(Bound::id).toList();
    try {
      this.csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(file);
    } catch (IOException e) {
      throw BadInput.of(file, e);
    }
    csv.writeRecord(Stream.<String>concat(Stream.of("trial", "broken"), ids.stream()).toList());
  }

  /** A bound that does not apply has an empty cell. */
  @Override
  public void accept(TrialResult trial) {
    List<String> cells =
        new ArrayList<>(List.of(Long.toString(trial.number()), String.join(" ", trial.broken())));
    for (String id : ids) {
      Double value = trial.values().get(id);
      cells.add(value == null ? "" : value.toString());
    }
    csv.writeRecord(cells);
  }

  /** Puts the rows so far in the file, where a run that is killed leaves them. */
  void flush() {
    try {
      csv.flush();
    } catch (IOException e) {
      throw BadInput.of(file, e);
    }
  }

  @Override
  public void close() {
    try {
      csv.close();
    } catch (IOException e) {
      throw BadInput.of(file, e);
    }
  }
}
