package dev.tailbound.burnin.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Each method on clean and on corrupted batches. Its rates are tried on each kind, on a seed of
 * their own, and the best is then repeated. Clipped Muon's first seed also gives the noise.
 */
record MuonExperiment(
    Size size, Map<TrainingMethod, List<Double>> rates, long firstSeed, int seeds) {
  private static final int MEAN_BATCHES = 200;

  /**
   * All that is known so far of one method on one kind of batches.
   *
   * @param tuning the runs by rate
   * @param rate the best of those, or NaN until all are over
   * @param repeats the runs at that rate, by seed
   */
  record Entry(
      TrainingMethod method,
      Batches batches,
      Map<Double, TrainingCurve> tuning,
      double rate,
      Map<Long, TrainingCurve> repeats,
      Optional<Probe> probe) {
    List<Probe.Noise> noise() {
      return probe.isPresent() ? probe.get().noise() : List.of();
    }
  }

  /** Returns the number of runs and probes. */
  long tasks() {
    long runs = tunings().stream().mapToLong(cells -> (long) cells.size() + seeds).sum();
    return runs + (seeds > 0 ? Batches.values().length : 0);
  }

  void complete(Worklist work, Results results, Design design, int noiseSamples)
      throws IOException {
    work.train(tunings().stream().flatMap(List::stream).toList());
    for (int repeat = 0; repeat < seeds; repeat++) {
      List<Cell> cells = new ArrayList<>();
      for (List<Cell> tuning : tunings()) {
        cells.add(repeated(results.best(tuning).orElseThrow(), repeat));
      }
      work.train(cells);
      if (repeat == 0) {
        cells.removeIf(cell -> !isProbed(cell));
        work.probe(
            cells,
            (cell, network, listener) ->
                new Prober(network, MEAN_BATCHES, noiseSamples).noiseAlone(design, listener));
      }
    }
  }

  List<Entry> entries(Results results) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (List<Cell> cells : tunings()) {
      entries.add(entry(cells, results));
    }
    return entries;
  }

  private Entry entry(List<Cell> cells, Results results) throws IOException {
    Optional<Cell> best = results.best(cells);
    Map<Long, TrainingCurve> repeats = new LinkedHashMap<>();
    Optional<Probe> probe = Optional.empty();
    for (int repeat = 0; best.isPresent() && repeat < seeds; repeat++) {
      Cell cell = repeated(best.get(), repeat);
      results.outcome(cell).ifPresent(curve -> repeats.put(cell.seed(), curve));
      if (repeat == 0 && isProbed(cell)) {
        probe = results.probe(cell);
      }
    }
    double rate = best.isPresent() ? best.get().rate() : Double.NaN;
    Cell any = cells.get(0);
    return new Entry(any.method(), any.batches(), results.byRate(cells), rate, repeats, probe);
  }

  private List<List<Cell>> tunings() {
    List<List<Cell>> tunings = new ArrayList<>();
    for (Batches batches : Batches.values()) {
      for (Map.Entry<TrainingMethod, List<Double>> grid : rates.entrySet()) {
        List<Cell> cells = new ArrayList<>();
        for (double rate : grid.getValue()) {
          cells.add(new Cell(size, grid.getKey(), rate, Opening.WARM_UP, firstSeed - 1, batches));
        }
        tunings.add(cells);
      }
    }
    return tunings;
  }

  private Cell repeated(Cell best, int repeat) {
    return best.with(Opening.WARM_UP, firstSeed + repeat);
  }

  private static boolean isProbed(Cell cell) {
    return cell.method() == TrainingMethod.CLIPPED_MUON;
  }
}
