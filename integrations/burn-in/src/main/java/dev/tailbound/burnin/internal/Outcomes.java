package dev.tailbound.burnin.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that is known so far of one method on one size.
 *
 * @param tuning the runs under warm-up, by rate
 * @param tuned the best of those, once all are over
 * @param compared the runs at the best rate, by opening and then by seed
 */
record Outcomes(
    Size size,
    TrainingMethod method,
    Map<Double, TrainingCurve> tuning,
    Optional<Cell> tuned,
    Map<Opening, Map<Long, TrainingCurve>> compared,
    Map<Opening, Probe> probes) {

  static List<Outcomes> of(Grid grid, Results results) throws IOException {
    List<Outcomes> all = new ArrayList<>();
    for (Size size : grid.sizes()) {
      for (TrainingMethod method : Grid.METHODS) {
        all.add(of(grid, results, size, method));
      }
    }
    return all;
  }

  private static Outcomes of(Grid grid, Results results, Size size, TrainingMethod method)
      throws IOException {
    Map<Double, TrainingCurve> tuning = results.byRate(grid.tuning(size, method));
    Optional<Cell> tuned = results.best(grid.tuning(size, method));
    Map<Opening, Map<Long, TrainingCurve>> compared = new EnumMap<>(Opening.class);
    Map<Opening, Probe> probes = new EnumMap<>(Opening.class);
    if (tuned.isPresent()) {
      for (Opening opening : grid.openings()) {
        Map<Long, TrainingCurve> bySeed = new LinkedHashMap<>();
        for (int repeat = 0; repeat < grid.seeds(); repeat++) {
          Cell cell = grid.compared(tuned.get(), opening, repeat);
          results.outcome(cell).ifPresent(curve -> bySeed.put(cell.seed(), curve));
        }
        if (!bySeed.isEmpty()) {
          compared.put(opening, bySeed);
        }
        Cell first = grid.compared(tuned.get(), opening, 0);
        results.probe(first).ifPresent(probe -> probes.put(opening, probe));
      }
    }
    return new Outcomes(size, method, tuning, tuned, compared, probes);
  }

  String title() {
    return method.label + ", " + size;
  }

  long runs() {
    long runs = tuning.size();
    for (Map<Long, TrainingCurve> bySeed : compared.values()) {
      runs += bySeed.size();
    }
    return runs;
  }

  Map<Long, TrainingCurve> curves(Opening opening) {
    return compared.getOrDefault(opening, Map.of());
  }

  List<Probe.Noise> noise() {
    Probe probe = probes.get(Opening.WARM_UP);
    return probe == null ? List.of() : probe.noise();
  }

  Spread losses(Opening opening) {
    return Spread.of(curves(opening).values(), TrainingCurve::loss);
  }

  Spread accuracies(Opening opening) {
    return Spread.of(curves(opening).values(), TrainingCurve::accuracy);
  }

  /** Returns accuracy less that under warm-up, seed by seed: a pair shares weights and batches. */
  Spread leads(Opening opening) {
    List<Double> leads = new ArrayList<>();
    for (Map.Entry<Long, TrainingCurve> run : curves(opening).entrySet()) {
      TrainingCurve warmed = curves(Opening.WARM_UP).get(run.getKey());
      if (warmed != null) {
        leads.add(run.getValue().accuracy() - warmed.accuracy());
      }
    }
    return new Spread(leads.stream().mapToDouble(Double::doubleValue).toArray());
  }

  boolean bestRateIsAtAnEnd() {
    return tuned.isPresent() && Grid.isAtAnEnd(tuned.get().rate(), tuning);
  }
}
