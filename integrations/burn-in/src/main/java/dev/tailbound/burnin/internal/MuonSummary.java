package dev.tailbound.burnin.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.Numbers;
import java.util.ArrayList;
import java.util.List;

/** The final scores of a {@link MuonExperiment} that has so many runs and probes. */
record MuonSummary(List<MuonExperiment.Entry> entries, long tasks) implements ScoreTable {
  @Override
  public List<String> header() {
    return List.of("batches", "method", "rate", "seeds", "loss", "accuracy %");
  }

  @Override
  public int firstScoreColumn() {
    return 3;
  }

  @Override
  public List<List<String>> rows() {
    List<List<String>> rows = new ArrayList<>();
    for (MuonExperiment.Entry entry : entries) {
      if (!Double.isNaN(entry.rate())) {
        rows.add(
            List.of(
                entry.batches().key,
                entry.method().label,
                Numbers.format(entry.rate()),
                Integer.toString(entry.repeats().size()),
                Spread.of(entry.repeats().values(), TrainingCurve::loss).estimate(1, 3),
                Spread.of(entry.repeats().values(), TrainingCurve::accuracy).estimate(100, 1)));
      }
    }
    return rows;
  }

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>(List.of(Spread.EXPLANATION));
    if (done() < tasks) {
      notes.add(
          "The grid is incomplete: " + done() + " of " + tasks + " runs and probes are done.");
    }
    for (MuonExperiment.Entry entry : entries) {
      String title = entry.method().label + ", on " + entry.batches().key + " batches: ";
      if (Grid.isAtAnEnd(entry.rate(), entry.tuning())) {
        notes.add(title + "the best rate is at an end of its grid.");
      }
      for (Probe.Noise noise : entry.noise()) {
        notes.add(title + noise.describe(extremes(noise)));
      }
    }
    return notes;
  }

  /** Takes half as many as are corrupted, so that no clean batch counts as part of their tail. */
  private static int extremes(Probe.Noise noise) {
    return (int) Math.round(noise.norms().size() * Batches.CORRUPTED_SHARE / 2);
  }

  private long done() {
    return entries.stream()
        .mapToLong(one -> one.tuning().size() + one.repeats().size() + one.probe().stream().count())
        .sum();
  }

  @Override
  public ObjectNode addTo(ObjectNode document) {
    ArrayNode panels = document.put("complete", done() == tasks).putArray("panels");
    for (MuonExperiment.Entry entry : entries) {
      ObjectNode panel = panels.addObject().put("batches", entry.batches().key);
      panel.put("method", entry.method().key).put("rate", entry.rate());
      ArrayNode tuning = panel.putArray("tuning");
      entry
          .tuning()
          .forEach(
              (rate, run) -> run.addScores(tuning.addObject().put("rate", rate.doubleValue())));
      ArrayNode runs = panel.putArray("runs");
      entry
          .repeats()
          .forEach((seed, run) -> run.addScores(runs.addObject().put("seed", seed.longValue())));
      ArrayNode tails = panel.putArray("tails");
      for (Probe.Noise noise : entry.noise()) {
        noise.addTail(tails.addObject(), extremes(noise));
      }
    }
    return document;
  }
}
