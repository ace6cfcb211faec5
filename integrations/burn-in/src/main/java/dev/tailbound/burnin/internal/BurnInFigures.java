package dev.tailbound.burnin.internal;

import static dev.tailbound.burnin.internal.Curves.keys;
import static dev.tailbound.burnin.internal.Curves.numbers;

import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.report.Axis;
import dev.tailbound.cli.internal.shared.report.Plot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The plots of a {@link BurnInExperiment}. */
final class BurnInFigures {
  private static final int FEWEST_EXTREMES = 10;

  private BurnInFigures() {}

  static void addTo(Report report, List<Outcomes> all, Design design) throws IOException {
    report.add(
        "leads",
        leads(all),
        "Means over seeds, with one standard error. Runs with one seed share weights and batches.");
    report.add("rates", rates(all), "One run each. A rate that diverged leaves a gap.");
    for (Outcomes one : all) {
      if (one.tuned().isPresent()) {
        addSection(report, one, one.tuned().get().rate(), design);
      }
    }
  }

  private static void addSection(Report report, Outcomes one, double rate, Design design)
      throws IOException {
    report.section(one.title());
    report.add(
        "accuracy-" + one.method().key + "-" + one.size(),
        accuracy(one, rate),
        "Means over seeds. The bands span the seeds of warm-up and of the longest burn-in.");
    if (!one.probes().isEmpty()) {
      report.add(
          "momentum-" + one.size(),
          momentumError(one, design.warmUp()),
          "The first seed. A momentum of clipped gradients is never longer than τ.");
      report.add(
          "alignment-" + one.size(),
          alignment(one, design.warmUp()),
          "The first seed. A normalised step depends on the momentum's direction alone.");
      report.add(
          "tails-" + one.size(),
          tails(one),
          "The first seed, under warm-up. Moments of an order below the index are finite.");
    }
  }

  /** A panel of the paper's Figures 1 and 2: accuracy by step, for each opening. */
  private static Plot accuracy(Outcomes outcomes, double rate) {
    Plot plot =
        new Plot(
            outcomes.title() + ", η = " + Numbers.format(rate),
            Axis.linear("step").including(0),
            Axis.linear("held-out masked accuracy (%)"));
    for (Opening opening : outcomes.compared().keySet()) {
      Map<Double, Spread> byStep =
          Curves.byStep(outcomes.curves(opening).values(), (run, t) -> 100 * run.accuracyAt(t));
      double[] steps = keys(byStep);
      double[] means = numbers(byStep.values(), Spread::mean);
      if (opening == Opening.WARM_UP) {
        plot.dashed(opening.label(), steps, means);
      } else {
        plot.line(opening.label(), steps, means);
      }
      if (opening == Opening.WARM_UP || opening == Opening.BURN_IN_100) {
        Curves.addSpan(plot, byStep);
      }
    }
    return plot;
  }

  /** The whole grid in one plot: how far each burn-in ends from warm-up. */
  private static Plot leads(List<Outcomes> all) {
    Plot plot =
        new Plot(
            "Burn-in against warm-up",
            Axis.linear("burn-in (% of the warm-up's length)"),
            Axis.linear("final accuracy less that with warm-up (points)"));
    List<Opening> burnIns = new ArrayList<>(List.of(Opening.values()));
    burnIns.remove(Opening.WARM_UP);
    burnIns.removeIf(opening -> all.stream().allMatch(one -> one.curves(opening).isEmpty()));
    double[] percents = numbers(burnIns, opening -> opening.percent);
    for (Outcomes one : all) {
      List<Spread> leads = new ArrayList<>();
      for (Opening opening : burnIns) {
        leads.add(one.leads(opening));
      }
      plot.line(one.title(), percents, numbers(leads, lead -> 100 * lead.mean()))
          .inSameColour()
          .band(
              "",
              percents,
              numbers(leads, lead -> 100 * (lead.mean() - lead.standardError())),
              numbers(leads, lead -> 100 * (lead.mean() + lead.standardError())));
    }
    return plot.level("warm-up", 0);
  }

  private static Plot rates(List<Outcomes> all) {
    Plot plot =
        new Plot("Rates under warm-up", Axis.log("η"), Axis.linear("held-out masked loss (nats)"));
    for (Outcomes one : all) {
      Curves.addTuning(plot, one.title(), one.tuning());
    }
    return plot;
  }

  private static Plot momentumError(Outcomes outcomes, long warmUp) {
    Plot plot =
        new Plot(
            "The momentum's error: " + outcomes.title(),
            Axis.log("step"),
            Axis.log("‖m − ∇F‖ (solid) and ‖∇F‖ (dashed)"));
    for (Map.Entry<Opening, Probe> run : outcomes.probes().entrySet()) {
      List<Probe.Momentum> path = run.getValue().momentum();
      double[] steps = numbers(path, at -> (double) at.step());
      plot.line(run.getKey().label(), steps, numbers(path, Probe.Momentum::error))
          .inSameColour()
          .dashed("", steps, numbers(path, Probe.Momentum::gradientNorm));
    }
    return plot.marker("end of warm-up", (double) warmUp);
  }

  private static Plot alignment(Outcomes outcomes, long warmUp) {
    Plot plot =
        new Plot(
            "The momentum's direction: " + outcomes.title(),
            Axis.log("step"),
            Axis.linear("cosine of m and ∇F").including(0).including(1));
    for (Map.Entry<Opening, Probe> run : outcomes.probes().entrySet()) {
      List<Probe.Momentum> path = run.getValue().momentum();
      plot.line(
          run.getKey().label(),
          numbers(path, at -> (double) at.step()),
          numbers(path, at -> at.slope() / at.gradientNorm()));
    }
    return plot.marker("end of warm-up", (double) warmUp);
  }

  private static Plot tails(Outcomes outcomes) {
    Plot plot =
        new Plot(
            "Tail index of the gradient noise: " + outcomes.title(),
            Axis.linear("largest values used, k"),
            Axis.log("Hill's estimate for ‖g − ∇F‖"));
    for (Probe.Noise noise : outcomes.noise()) {
      int count = Math.max(0, noise.norms().size() / 5 - FEWEST_EXTREMES + 1);
      double[] ks = new double[count];
      double[] indices = new double[count];
      for (int i = 0; i < count; i++) {
        ks[i] = FEWEST_EXTREMES + i;
        indices[i] = noise.tailIndex(FEWEST_EXTREMES + i);
      }
      String when = noise.step() == 0 ? "during burn-in" : "after step " + noise.step();
      plot.line(when, ks, indices);
    }
    return plot.level("infinite variance below", 2);
  }
}
