package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.Progress;
import java.io.IOException;
import java.util.List;
import java.util.function.LongConsumer;

/** Does the runs and probes that a folder still lacks. Processes that share it share the work. */
final class Worklist {
  /** Measures a run as it takes the network through it. */
  interface Measurement {
    Probe of(Cell cell, Network network, LongConsumer listener);
  }

  private interface Done {
    boolean test(Cell cell) throws IOException;
  }

  private interface Task {
    /** Returns how it went, in a few words. */
    String run(Cell cell, LongConsumer listener) throws IOException;
  }

  private final Lab lab;
  private final Results results;
  private final CommonOptions terminal;
  private final long total;
  private long before;

  /** Takes the number of runs and probes to come, for the progress lines. */
  Worklist(Lab lab, Results results, CommonOptions terminal, long total) {
    this.lab = lab;
    this.results = results;
    this.terminal = terminal;
    this.total = total;
  }

  void train(List<Cell> cells) throws IOException {
    stage(
        cells,
        cell -> results.outcome(cell).isPresent(),
        (cell, listener) -> describe(lab.train(cell, results, listener)));
  }

  void probe(List<Cell> cells, Measurement measurement) throws IOException {
    stage(
        cells,
        cell -> results.probe(cell).isPresent(),
        (cell, listener) -> {
          try (Network network = lab.network(cell)) {
            results.save(cell, measurement.of(cell, network, listener));
          }
          return "probed";
        });
  }

  /** The first pass leaves other processes their cells, and the second waits for them. */
  private void stage(List<Cell> cells, Done done, Task task) throws IOException {
    for (boolean wait : new boolean[] {false, true}) {
      for (int i = 0; i < cells.size(); i++) {
        Cell cell = cells.get(i);
        String label = "[" + (before + i + 1) + "/" + total + "] " + cell.name();
        if (!done.test(cell)) {
          results.exclusively(cell, wait, () -> work(cell, done, task, label));
        }
      }
    }
    before += cells.size();
  }

  private void work(Cell cell, Done done, Task task, String label) throws IOException {
    if (done.test(cell)) {
      return;
    }
    String outcome;
    try (Progress progress = terminal.progress()) {
      outcome = task.run(cell, step -> progress.update(label, step, lab.design().steps()));
    }
    terminal.err().println(label + ": " + outcome);
  }

  private static String describe(TrainingCurve curve) {
    return curve.status() == TrainingCurve.Status.DIVERGED
        ? "diverged"
        : Numbers.fixed(curve.loss(), 3)
            + " nats, "
            + Numbers.fixed(100 * curve.accuracy(), 1)
            + "%";
  }
}
