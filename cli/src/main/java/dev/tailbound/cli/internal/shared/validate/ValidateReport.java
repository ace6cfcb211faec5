package dev.tailbound.cli.internal.shared.validate;

import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.report.Axis;
import dev.tailbound.cli.internal.shared.report.Figure;
import dev.tailbound.cli.internal.shared.report.Page;
import dev.tailbound.cli.internal.shared.report.Plot;
import dev.tailbound.cli.internal.shared.report.RatioChart;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.RateFit;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.Judgement;
import dev.tailbound.proofs.internal.shared.campaign.PathCurve;
import dev.tailbound.proofs.internal.shared.study.HorizonSweep;
import dev.tailbound.proofs.internal.shared.study.RivalComparison;
import dev.tailbound.proofs.internal.shared.study.Study;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.LongToDoubleFunction;

/** The page that {@code validate --report} writes. */
final class ValidateReport {
  private static final int MOST_TAIL_POINTS = 600;
  private static final double CEILING = 50;
  private static final String TIGHTNESS = "tightness";
  private static final String RATE = "rate";
  private static final String COMPARISON = "comparison";

  private ValidateReport() {}

  static void fill(Page page, Findings findings) {
    for (String line : FindingsText.heading(findings)) {
      page.paragraph(line);
    }
    table(page.section("Claims"), FindingsText.claims(findings));
    for (String line : FindingsText.remarks(findings)) {
      page.paragraph(line);
    }
    page.figure(tightness(findings), "The quantile over the bound. Beyond 1 a claim is broken.");
    page.section("Along the run");
    for (PathCurve curve : findings.main().experiment().curves()) {
      page.figure(
          bands(findings.main(), curve, findings.delta()),
          "The " + curve.quantity() + " over all trials, against each bound at that step.");
    }
    page.section("Rate");
    HorizonSweep sweep = findings.sweep();
    if (sweep == null) {
      page.paragraph("These settings allow no shorter horizons. Name longer ones with --sweep.");
    } else {
      page.figure(rates(sweep, findings.delta()), FindingsText.rates(sweep));
      table(page, FindingsText.horizons(sweep, findings.delta()));
    }
    page.section("Beside other methods");
    RivalComparison comparison = findings.comparison();
    if (comparison == null) {
      page.paragraph("The start is stationary, so there is nothing to compare.");
    } else {
      page.figure(tails(comparison), FindingsText.tuning(comparison));
      table(page, FindingsText.rivals(comparison, findings.delta()));
    }
  }

  /** Returns the names of the figures that a run of this experiment can have. */
  static List<String> figureNames(Experiment experiment) {
    List<String> names = new ArrayList<>(List.of(TIGHTNESS, RATE, COMPARISON));
    experiment.curves().forEach(curve -> names.add(curve.name()));
    return names;
  }

  /** Hands over each of the page's figures with its name. */
  static void figures(Findings findings, BiConsumer<String, Figure> each) {
    each.accept(TIGHTNESS, tightness(findings));
    for (PathCurve curve : findings.main().experiment().curves()) {
      each.accept(curve.name(), bands(findings.main(), curve, findings.delta()));
    }
    HorizonSweep sweep = findings.sweep();
    if (sweep != null) {
      each.accept(RATE, rates(sweep, findings.delta()));
    }
    RivalComparison comparison = findings.comparison();
    if (comparison != null) {
      each.accept(COMPARISON, tails(comparison));
    }
  }

  private static void table(Page page, List<List<String>> rows) {
    page.table(rows.get(0), rows.subList(1, rows.size()));
  }

  private static RatioChart tightness(Findings findings) {
    RatioChart chart = new RatioChart("Tightness per claim");
    for (Judgement judgement : findings.main().judgements()) {
      if (judgement.bound().applies()) {
        chart.bar(judgement.bound().id(), judgement.ratio(), judgement.ratio() > 1);
      }
    }
    return chart;
  }

  private static Plot bands(Study.Outcome outcome, PathCurve curve, double delta) {
    long[] marks = PathCurve.marks(outcome.campaign());
    double[] steps = Arrays.stream(marks).asDoubleStream().toArray();
    double tail = Math.min(delta, 1 - delta);
    Plot plot =
        new Plot(
            "The " + curve.quantity() + ", against its bounds",
            Axis.log("step"),
            Axis.log(curve.quantity()));
    plot.band("all trials", steps, quantiles(outcome, curve, 0), quantiles(outcome, curve, 1));
    plot.inSameColour()
        .band(
            "the middle " + Numbers.format(100 * (1 - 2 * tail)) + "% (darker)",
            steps,
            quantiles(outcome, curve, tail),
            quantiles(outcome, curve, 1 - tail));
    plot.inSameColour().line("median", steps, quantiles(outcome, curve, 0.5));
    for (Map.Entry<String, LongToDoubleFunction> bound : curve.bounds().entrySet()) {
      double[] values = belowCeiling(bound.getValue(), marks);
      int last = values.length - 1;
      if (last > 0 && Double.isNaN(values[last - 1])) {
        plot.points(bound.getKey(), new double[] {steps[last]}, new double[] {values[last]});
      } else {
        plot.line(bound.getKey(), steps, values);
      }
    }
    markStandingStill(plot, outcome);
    for (Map.Entry<String, Double> event : curve.events().entrySet()) {
      plot.marker(event.getKey(), event.getValue());
    }
    return plot;
  }

  /** Under weight decay the quantity is not the gradient, whose starting value would mislead. */
  private static void markStandingStill(Plot plot, Study.Outcome outcome) {
    Map<String, Double> settings = outcome.experiment().settings();
    Double still = settings.get("startingGradient");
    if (still != null && settings.getOrDefault("weightDecay", 0.0) == 0) {
      plot.level("standing still", still);
    }
  }

  /** Leaves out the early values of a bound that starts so high that it would flatten the rest. */
  private static double[] belowCeiling(LongToDoubleFunction bound, long[] marks) {
    double[] values = Arrays.stream(marks).mapToDouble(bound).toArray();
    double ceiling = CEILING * values[values.length - 1];
    return Arrays.stream(values).map(value -> value > ceiling ? Double.NaN : value).toArray();
  }

  private static double[] quantiles(Study.Outcome outcome, PathCurve curve, double level) {
    long[] marks = PathCurve.marks(outcome.campaign());
    double[] quantiles = new double[marks.length];
    for (int i = 0; i < marks.length; i++) {
      quantiles[i] = outcome.summary().get(curve.at(marks[i])).quantile(level);
    }
    return quantiles;
  }

  private static Plot rates(HorizonSweep sweep, double delta) {
    double[] steps = sweep.steps();
    String quantity = sweep.bounds().get(0).statistic().name();
    Plot plot =
        new Plot(
            "The " + quantity + " against the horizon", Axis.log("horizon T"), Axis.log(quantity));
    RateFit fit = sweep.fit();
    plot.points(FindingsText.level(delta) + " of the runs", steps, sweep.quantiles());
    plot.inSameColour()
        .line(
            "fit, rate " + Numbers.fixed(fit.rate(), 3),
            steps,
            Arrays.stream(steps).map(fit::at).toArray());
    for (Bound bound : sweep.bounds()) {
      plot.line(bound.id(), steps, sweep.values(bound));
    }
    markStandingStill(plot, sweep.outcomes().get(0));

    return plot;
  }

  private static Plot tails(RivalComparison comparison) {
    Plot plot =
        new Plot(
            "How the runs end, by method",
            Axis.log("F less its lower bound, at the end"),
            Axis.log("share of runs that end this high or higher"));
    for (RivalComparison.Entry entry : comparison.entries()) {
      double[][] tail = entry.gaps().tail();
      if (entry.tuned()) {
        plot.line(entry.label(), thinned(tail[0]), thinned(tail[1]));
      } else {
        plot.dashed(entry.label(), thinned(tail[0]), thinned(tail[1]));
      }
    }
    return plot;
  }

  /** Keeps the last points, which are the far tail, and an even selection of the others. */
  private static double[] thinned(double[] values) {
    if (values.length <= MOST_TAIL_POINTS) {
      return values;
    }
    int half = MOST_TAIL_POINTS / 2;
    double[] kept = Arrays.copyOfRange(values, values.length - MOST_TAIL_POINTS, values.length);
    for (int i = 0; i < half; i++) {
      kept[i] = values[(int) ((long) i * (values.length - half) / half)];
    }
    return kept;
  }
}
