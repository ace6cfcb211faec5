package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.report.Axis;
import dev.tailbound.cli.internal.shared.report.Plot;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The plots of a {@link MuonExperiment}. */
final class MuonFigures {
  private static final String LOSS = "held-out masked loss (nats)";

  /** The most points of one tail's curve; they thin out away from its end. */
  private static final int TAIL_POINTS = 120;

  private MuonFigures() {}

  static void addTo(Report report, List<MuonExperiment.Entry> entries) throws IOException {
    for (Batches batches : Batches.values()) {
      List<MuonExperiment.Entry> own =
          entries.stream().filter(entry -> entry.batches() == batches).toList();
      report.add(
          "loss-" + batches.key,
          losses(batches, own),
          "Means over seeds, at each method's best rate. The bands span the seeds.");
      report.add(
          "rates-" + batches.key,
          rates(batches, own),
          "One run each. A rate that diverged leaves a gap.");
    }
    report.add(
        "noise",
        noise(entries),
        "The first seed of clipped Muon. A tail of index p is a line of slope −p.");
  }

  private static Plot losses(Batches batches, List<MuonExperiment.Entry> entries) {
    Plot plot =
        new Plot(
            "Training on " + batches.key + " batches",
            Axis.linear("step").including(0),
            Axis.linear(LOSS));
    for (MuonExperiment.Entry entry : entries) {
      Map<Double, Spread> byStep = Curves.byStep(entry.repeats().values(), TrainingCurve::lossAt);
      double[] means = Curves.numbers(byStep.values(), Spread::mean);
      Curves.addSpan(plot.line(entry.method().label, Curves.keys(byStep), means), byStep);
    }
    return plot;
  }

  private static Plot rates(Batches batches, List<MuonExperiment.Entry> entries) {
    Plot plot = new Plot("Rates on " + batches.key + " batches", Axis.log("η"), Axis.linear(LOSS));
    for (MuonExperiment.Entry entry : entries) {
      Curves.addTuning(plot, entry.method().label, entry.tuning());
    }
    return plot;
  }

  private static Plot noise(List<MuonExperiment.Entry> entries) {
    Plot plot =
        new Plot(
            "The tail of the gradient noise", Axis.log("x"), Axis.log("share with ‖g − ∇F‖ ≥ x"));
    for (MuonExperiment.Entry entry : entries) {
      for (Probe.Noise noise : entry.noise()) {
        double[] norms = noise.norms().stream().mapToDouble(Double::doubleValue).sorted().toArray();
        int n = norms.length;
        List<Integer> ranks =
            IntStream.rangeClosed(0, n == 0 ? -1 : TAIL_POINTS)
                .map(i -> (int) Math.round(Math.pow(n, i / (double) TAIL_POINTS)))
                .distinct()
                .boxed()
                .toList();
        plot.line(
            entry.batches().key + ", after step " + noise.step(),
            Curves.numbers(ranks, rank -> norms[n - rank]),
            Curves.numbers(ranks, rank -> rank / (double) n));
      }
    }
    return plot;
  }
}
