package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * Does whatever a grid still lacks: first the tuning, then one seed after another, so that a part
 * of the grid is already a comparison. Processes that share a folder share the work.
 */
final class BurnInExperiment {
  private static final int MEAN_BATCHES = 48;
  private static final int NOISE_BATCHES = 500;

  private final Lab lab;
  private final Grid grid;
  private final Results results;
  private final CommonOptions terminal;
  private long before;

  BurnInExperiment(Lab lab, Grid grid, Results results, CommonOptions terminal) {
    this.lab = lab;
    this.grid = grid;
    this.results = results;
    this.terminal = terminal;
  }

  void complete() throws IOException {
    List<Cell> tuning = new ArrayList<>();
    for (Size size : grid.sizes()) {
      for (TrainingMethod method : TrainingMethod.values()) {
        tuning.addAll(grid.tuning(size, method));
      }
    }
    stage(tuning, false);
    List<Cell> tuned = new ArrayList<>();
    for (Size size : grid.sizes()) {
      for (TrainingMethod method : TrainingMethod.values()) {
        tuned.add(grid.best(size, method, results).orElseThrow());
      }
    }
    for (int repeat = 0; repeat < grid.seeds(); repeat++) {
      stage(cells(tuned, List.of(Opening.values()), repeat), false);
      if (repeat == 0) {
        List<Cell> probed = cells(tuned, Grid.PROBED, 0);
        probed.removeIf(cell -> cell.method() != TrainingMethod.NSGD);
        stage(probed, true);
      }
    }
  }

  private List<Cell> cells(List<Cell> tuned, List<Opening> openings, int repeat) {
    List<Cell> cells = new ArrayList<>();
    for (Cell best : tuned) {
      for (Opening opening : openings) {
        cells.add(grid.compared(best, opening, repeat));
      }
    }
    return cells;
  }

  /** The first pass leaves other processes their cells, and the second waits for them. */
  private void stage(List<Cell> cells, boolean probing) throws IOException {
    for (boolean wait : new boolean[] {false, true}) {
      for (int i = 0; i < cells.size(); i++) {
        Cell cell = cells.get(i);
        String label =
            "[" + (before + i + 1) + "/" + (grid.runs() + grid.probes()) + "] " + cell.name();
        if (lacks(cell, probing)) {
          results.exclusively(cell, wait, () -> work(cell, probing, label));
        }
      }
    }
    before += cells.size();
  }

  private boolean lacks(Cell cell, boolean probing) throws IOException {
    return probing ? results.probe(cell).isEmpty() : results.outcome(cell).isEmpty();
  }

  private void work(Cell cell, boolean probing, String label) throws IOException {
    if (!lacks(cell, probing)) {
      return;
    }
    String outcome;
    try (Progress progress = terminal.progress()) {
      LongConsumer listener = step -> progress.update(label, step, lab.design().steps());
      outcome = probing ? probe(cell, listener) : describe(lab.train(cell, results, listener));
    }
    terminal.err().println(label + ": " + outcome);
  }

  private String probe(Cell cell, LongConsumer listener) throws IOException {
    try (Network network = lab.network(cell)) {
      Prober prober = new Prober(network, MEAN_BATCHES, NOISE_BATCHES);
      results.save(cell, prober.probe(lab.design(), cell.opening(), listener));
    }
    return "probed";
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
