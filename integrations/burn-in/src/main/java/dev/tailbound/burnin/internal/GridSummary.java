package dev.tailbound.burnin.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.TextTable;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The final scores of a grid, as a table and as JSON. */
record GridSummary(Grid grid, List<Outcomes> outcomes) {
  static final List<String> HEADER =
      List.of("size", "method", "rate", "opening", "seeds", "loss", "accuracy %", "less warm-up");

  List<List<String>> rows() {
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
                estimate(one.losses(opening), 1, 3),
                estimate(one.accuracies(opening), 100, 1),
                opening == Opening.WARM_UP ? "" : estimate(one.leads(opening), 100, 1)));
      }
    }
    return rows;
  }

  private static String estimate(Spread spread, double scale, int decimals) {
    double error = scale * spread.standardError();
    return (spread.count() == 0 ? "" : Numbers.fixed(scale * spread.mean(), decimals))
        + (Double.isNaN(error) ? "" : " ± " + Numbers.fixed(error, decimals));
  }

  List<String> notes() {
    List<String> notes = new ArrayList<>();
    notes.add("Means over seeds, ± one standard error. A run that diverged has an infinite loss.");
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
      for (Probe.Noise noise : one.noise()) {
        notes.add(
            (one.title() + ": the noise after " + Numbers.count(noise.step(), "step"))
                + (" has tail index " + Numbers.format(noise.tailIndex(extremes(noise)), 2))
                + (" (Hill, k = " + extremes(noise) + " of " + noise.norms().size() + ")."));
      }
    }
    return notes;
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

  void print(PrintWriter out) {
    TextTable table = TextTable.withHeader(HEADER.toArray(new String[0])).alignRight(4, 5, 6, 7);
    for (List<String> row : rows()) {
      table.row(row.toArray(new String[0]));
    }
    table.print(out);
    out.println();
    notes().forEach(out::println);
  }

  ObjectNode addTo(ObjectNode document) {
    document.put("complete", complete()).put("runs", runs());
    ArrayNode panels = document.putArray("panels");
    for (Outcomes one : outcomes) {
      ObjectNode panel = panels.addObject();
      panel.put("size", one.size().toString()).put("method", one.method().key);
      panel.put("rate", one.tuned().isPresent() ? one.tuned().get().rate() : Double.NaN);
      ArrayNode tuning = panel.putArray("tuning");
      for (Map.Entry<Double, TrainingCurve> run : one.tuning().entrySet()) {
        addScores(tuning.addObject().put("rate", run.getKey().doubleValue()), run.getValue());
      }
      ArrayNode runs = panel.putArray("runs");
      for (Opening opening : Opening.values()) {
        for (Map.Entry<Long, TrainingCurve> run : one.curves(opening).entrySet()) {
          ObjectNode entry = runs.addObject().put("opening", opening.key());
          addScores(entry.put("seed", run.getKey().longValue()), run.getValue());
        }
      }
      ArrayNode tails = panel.putArray("tails");
      for (Probe.Noise noise : one.noise()) {
        ObjectNode entry = tails.addObject().put("step", noise.step()).put("k", extremes(noise));
        entry.put("index", noise.tailIndex(extremes(noise)));
      }
    }
    return document;
  }

  private static void addScores(ObjectNode entry, TrainingCurve curve) {
    entry.put("loss", curve.loss()).put("accuracy", curve.accuracy());
  }
}
