package dev.tailbound.burnin.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Which runs an experiment has. For each size and method, the rates are tried under warm-up, on a
 * seed of their own; the best is then used with every opening and seed.
 */
record Grid(
    List<Size> sizes,
    List<Double> nsgdRates,
    List<Double> lambRates,
    List<Opening> openings,
    long firstSeed,
    int seeds) {
  /** The two that the paper compares. */
  static final List<TrainingMethod> METHODS = List.of(TrainingMethod.NSGD, TrainingMethod.LAMB);

  private static final List<Opening> PROBED =
      List.of(Opening.BURN_IN_100, Opening.BURN_IN_0, Opening.WARM_UP);

  List<Cell> tuning(Size size, TrainingMethod method) {
    List<Cell> cells = new ArrayList<>();
    for (double rate : method == TrainingMethod.NSGD ? nsgdRates : lambRates) {
      cells.add(new Cell(size, method, rate, Opening.WARM_UP, firstSeed - 1));
    }
    return cells;
  }

  List<Cell> tuning() {
    List<Cell> cells = new ArrayList<>();
    for (Size size : sizes) {
      for (TrainingMethod method : METHODS) {
        cells.addAll(tuning(size, method));
      }
    }
    return cells;
  }

  /** Says whether a rate better than the best may lie outside those that were tried. */
  static boolean isAtAnEnd(double best, Map<Double, TrainingCurve> tried) {
    return !Double.isNaN(best)
        && (tried.keySet().stream().allMatch(rate -> rate >= best)
            || tried.keySet().stream().allMatch(rate -> rate <= best));
  }

  /** Returns the run that takes a tuning run's size, method and rate. Repeats count from 0. */
  Cell compared(Cell tuned, Opening opening, int repeat) {
    return tuned.with(opening, firstSeed + repeat);
  }

  List<Opening> probed() {
    return PROBED.stream().filter(openings::contains).toList();
  }

  long runs() {
    long compared = (long) METHODS.size() * openings.size() * seeds;
    return sizes.size() * (nsgdRates.size() + lambRates.size() + compared);
  }

  long probes() {
    return (long) sizes.size() * probed().size();
  }
}
