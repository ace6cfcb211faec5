package dev.tailbound.burnin.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.Numbers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The final scores of a {@link BurnInExperiment}. */
record GridSummary(Grid grid, List<Outcomes> outcomes, Collapse collapse) implements ScoreTable {
  @Override
  public List<String> header() {
    return List.of(
        "size", "method", "rate", "opening", "seeds", "loss", "accuracy %", "less warm-up");
  }

  @Override
  public int firstScoreColumn() {
    return 4;
  }

  @Override
  public List<List<String>> rows() {
    List<List<String>> rows = new ArrayList<>();
    for (Outcomes one : outcomes) {
      for (Opening opening : one.compared().keySet()) {
        rows.add(
            List.of(
                one.size().toString(),
                one.method().label,
                Numbers.format(one.tuned().orElseThrow().rate()),
                opening.label(),
                Integer.toString(one.losses(opening).count()),
                one.losses(opening).estimate(1, 3),
                one.accuracies(opening).estimate(100, 1),
                opening == Opening.WARM_UP ? "" : one.leads(opening).estimate(100, 1)));
      }
    }
    return rows;
  }

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>(List.of(Spread.EXPLANATION, collapse.explanation()));
    if (!complete()) {
      notes.add(
          "The grid is incomplete: "
              + (runs() + " of " + grid.runs() + " runs and ")
              + (probes() + " of " + grid.probes() + " probes are done."));
    }
    for (Outcomes one : outcomes) {
      if (one.bestRateIsAtAnEnd()) {
        notes.add(
            one.title() + ": the best rate is at an end of --" + one.method().key + "-rates.");
      }
      String collapses = collapses(one);
      if (!collapses.isEmpty()) {
        notes.add(one.title() + ": collapsed are " + collapses + ".");
      }
      for (Probe.Noise noise : one.noise()) {
        notes.add(one.title() + ": " + noise.describe(extremes(noise)));
      }
    }
    return notes;
  }

  private String collapses(Outcomes one) {
    StringJoiner list = new StringJoiner(", ");
    for (Opening opening : one.compared().keySet()) {
      Collection<TrainingCurve> runs = one.curves(opening).values();
      long count = runs.stream().filter(run -> collapse.includes(run.loss())).count();
      if (count > 0) {
        list.add(count + " of " + runs.size() + " with " + opening.label());
      }
    }
    return list.toString();
  }

  private static int extremes(Probe.Noise noise) {
    return noise.norms().size() / 10;
  }

  private long runs() {
    return outcomes.stream().mapToLong(Outcomes::runs).sum();
  }

  private long probes() {
    return outcomes.stream().mapToLong(one -> one.probes().size()).sum();
  }

  private boolean complete() {
    return runs() == grid.runs() && probes() == grid.probes();
  }

  @Override
  public ObjectNode addTo(ObjectNode document) {
    document.put("complete", complete()).put("runs", runs()).put("collapseLoss", collapse.loss());
    ArrayNode panels = document.putArray("panels");
    for (Outcomes one : outcomes) {
      ObjectNode panel = panels.addObject();
      panel.put("size", one.size().toString()).put("method", one.method().key);
      panel.put("rate", one.tuned().isPresent() ? one.tuned().get().rate() : Double.NaN);
      ArrayNode tuning = panel.putArray("tuning");
      for (Map.Entry<Double, TrainingCurve> run : one.tuning().entrySet()) {
        run.getValue().addScores(tuning.addObject().put("rate", run.getKey().doubleValue()));
      }
      ArrayNode runs = panel.putArray("runs");
      for (Opening opening : Opening.values()) {
        for (Map.Entry<Long, TrainingCurve> run : one.curves(opening).entrySet()) {
          ObjectNode entry = runs.addObject().put("opening", opening.key());
          run.getValue().addScores(entry.put("seed", run.getKey().longValue()));
        }
      }
      ArrayNode tails = panel.putArray("tails");
      for (Probe.Noise noise : one.noise()) {
        noise.addTail(tails.addObject(), extremes(noise));
      }
    }
    return document;
  }
}
