package dev.tailbound.burnin.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The order of a grid's work: first the tuning, then one seed after another, so that a part of the
 * grid is already a comparison.
 */
record BurnInExperiment(Grid grid, Design design, Results results) {
  private static final int MEAN_BATCHES = 48;
  private static final int NOISE_BATCHES = 500;

  void complete(Worklist work) throws IOException {
    work.train(grid.tuning());
    List<Cell> tuned = new ArrayList<>();
    for (Size size : grid.sizes()) {
      for (TrainingMethod method : Grid.METHODS) {
        tuned.add(results.best(grid.tuning(size, method)).orElseThrow());
      }
    }
    for (int repeat = 0; repeat < grid.seeds(); repeat++) {
      work.train(cells(tuned, grid.openings(), repeat));
      if (repeat == 0) {
        List<Cell> probed = cells(tuned, grid.probed(), 0);
        probed.removeIf(cell -> cell.method() != TrainingMethod.NSGD);
        work.probe(
            probed,
            (cell, network, listener) ->
                new Prober(network, MEAN_BATCHES, NOISE_BATCHES)
                    .probe(design, cell.opening(), listener));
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
}
