package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.report.Axis;
import dev.tailbound.cli.internal.shared.report.Plot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/** The plots of a report. */
final class Figures {
  private static final int FEWEST_EXTREMES = 10;

  private Figures() {}

  /** A panel of the paper's Figures 1 and 2: accuracy by step, for each opening. */
  static Plot accuracy(Outcomes outcomes, double rate) {
    Plot plot =
        new Plot(
            outcomes.title() + ", η = " + Numbers.format(rate),
            Axis.linear("step").including(0),
            Axis.linear("held-out masked accuracy (%)"));
    for (Opening opening : Opening.values()) {
      Map<Double, Spread> byStep = accuracyByStep(outcomes.curves(opening).values());
      double[] steps = keys(byStep);
      Collection<Spread> spreads = byStep.values();
      double[] means = numbers(spreads, Spread::mean);
      if (opening == Opening.WARM_UP) {
        plot.dashed(opening.label(), steps, means);
      } else {
        plot.line(opening.label(), steps, means);
      }
      if (opening == Opening.WARM_UP || opening == Opening.BURN_IN_100) {
        plot.inSameColour()
            .band("", steps, numbers(spreads, Spread::least), numbers(spreads, Spread::most));
      }
    }
    return plot;
  }

  /** From the step at which a run diverged, it counts as 0. */
  private static Map<Double, Spread> accuracyByStep(Collection<TrainingCurve> curves) {
    Map<Double, Spread> byStep = new TreeMap<>();
    for (TrainingCurve curve : curves) {
      for (TrainingCurve.Point point : curve.points()) {
        double[] percents = numbers(curves, other -> 100 * other.accuracyAt(point.step()));
        byStep.put((double) point.step(), new Spread(percents));
      }
    }
    return byStep;
  }

  /** The whole grid in one plot: how far each burn-in ends from warm-up. */
  static Plot leads(List<Outcomes> all) {
    Plot plot =
        new Plot(
            "Burn-in against warm-up",
            Axis.linear("burn-in (% of the warm-up's length)"),
            Axis.linear("final accuracy less that with warm-up (points)"));
    List<Opening> burnIns = new ArrayList<>(List.of(Opening.values()));
    burnIns.remove(Opening.WARM_UP);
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

  static Plot rates(List<Outcomes> all) {
    Plot plot =
        new Plot("Rates under warm-up", Axis.log("η"), Axis.linear("held-out masked loss (nats)"));
    for (Outcomes one : all) {
      double[] rates = keys(one.tuning());
      double[] losses = numbers(one.tuning().values(), TrainingCurve::loss);
      plot.line(one.title(), rates, losses).inSameColour().points("", rates, losses);
    }
    return plot;
  }

  static Plot momentumError(Outcomes outcomes, long warmUp) {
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

  static Plot alignment(Outcomes outcomes, long warmUp) {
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

  static Plot tails(Outcomes outcomes) {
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

  private static double[] keys(Map<Double, ?> map) {
    return map.keySet().stream().mapToDouble(Double::doubleValue).toArray();
  }

  private static <T> double[] numbers(Collection<T> items, ToDoubleFunction<T> number) {
    double[] numbers = new double[items.size()];
    int i = 0;
    for (T item : items) {
      numbers[i++] = number.applyAsDouble(item);
    }
    return numbers;
  }
}
