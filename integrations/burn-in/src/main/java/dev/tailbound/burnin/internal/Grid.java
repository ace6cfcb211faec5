package dev.tailbound.burnin.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Which runs an experiment has. For each size and method, the rates are tried under warm-up, on a
 * seed of their own; the best is then used with every opening and seed.
 */
record Grid(
    List<Size> sizes, List<Double> nsgdRates, List<Double> lambRates, long firstSeed, int seeds) {
  static final List<Opening> PROBED =
      List.of(Opening.BURN_IN_100, Opening.BURN_IN_0, Opening.WARM_UP);

  List<Cell> tuning(Size size, TrainingMethod method) {
    List<Cell> cells = new ArrayList<>();
    for (double rate : method == TrainingMethod.NSGD ? nsgdRates : lambRates) {
      cells.add(new Cell(size, method, rate, Opening.WARM_UP, firstSeed - 1));
    }
    return cells;
  }

  /** Returns the tuning run with the lowest loss, once all of them are over. */
  Optional<Cell> best(Size size, TrainingMethod method, Results results) throws IOException {
    Cell best = null;
    double lowest = Double.POSITIVE_INFINITY;
    for (Cell cell : tuning(size, method)) {
      Optional<TrainingCurve> curve = results.outcome(cell);
      if (curve.isEmpty()) {
        return Optional.empty();
      }
      if (best == null || curve.get().loss() < lowest) {
        best = cell;
        lowest = curve.get().loss();
      }
    }
    return Optional.ofNullable(best);
  }

  /** Returns the run that takes a tuning run's size, method and rate. Repeats count from 0. */
  Cell compared(Cell tuned, Opening opening, int repeat) {
    return new Cell(tuned.size(), tuned.method(), tuned.rate(), opening, firstSeed + repeat);
  }

  long runs() {
    long compared = (long) TrainingMethod.values().length * Opening.values().length * seeds;
    return sizes.size() * (nsgdRates.size() + lambRates.size() + compared);
  }

  long probes() {
    return (long) sizes.size() * PROBED.size();
  }
}
