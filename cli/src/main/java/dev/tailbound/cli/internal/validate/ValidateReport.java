package dev.tailbound.cli.internal.validate;

import dev.tailbound.cli.internal.Numbers;
import dev.tailbound.cli.internal.report.Axis;
import dev.tailbound.cli.internal.report.Page;
import dev.tailbound.cli.internal.report.Plot;
import dev.tailbound.cli.internal.report.RatioChart;
import dev.tailbound.proofs.internal.campaign.Curve;
import dev.tailbound.proofs.internal.campaign.Judgement;
import dev.tailbound.proofs.internal.campaign.Statement;
import dev.tailbound.proofs.internal.validate.Comparison;
import dev.tailbound.proofs.internal.validate.Study;
import dev.tailbound.proofs.internal.validate.Sweep;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.LongToDoubleFunction;

/** The page that {@code validate --report} writes. */
final class ValidateReport {
  private static final int MOST_TAIL_POINTS = 600;
  private static final double CEILING = 50;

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
    for (Curve curve : findings.main().experiment().curves()) {
      page.figure(
          bands(findings.main(), curve, findings.delta()),
          "The " + curve.quantity() + " over all trials, against each bound at that step.");
    }
    page.section("Rate");
    Sweep sweep = findings.sweep();
    if (sweep == null) {
      page.paragraph("These settings allow no shorter horizons. Name longer ones with --sweep.");
    } else {
      page.figure(rates(sweep, findings.delta()), FindingsText.rates(sweep));
      table(page, FindingsText.horizons(sweep, findings.delta()));
    }
    page.section("Beside other methods");
    Comparison comparison = findings.comparison();
    if (comparison == null) {
      page.paragraph("The start is stationary, so there is nothing to compare.");
    } else {
      page.figure(tails(comparison), FindingsText.tuning(comparison));
      table(page, FindingsText.rivals(comparison, findings.delta()));
    }
  }

  private static void table(Page page, List<List<String>> rows) {
    page.table(rows.get(0), rows.subList(1, rows.size()));
  }

  private static RatioChart tightness(Findings findings) {
    RatioChart chart = new RatioChart("Tightness per claim");
    for (Judgement judgement : findings.main().judgements()) {
      if (judgement.statement().applies()) {
        chart.bar(judgement.statement().id(), judgement.ratio(), judgement.ratio() > 1);
      }
    }
    return chart;
  }

  private static Plot bands(Study.Outcome outcome, Curve curve, double delta) {
    long[] marks = Curve.marks(outcome.campaign());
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
      plot.line(bound.getKey(), steps, belowCeiling(bound.getValue(), marks));
    }
    Double still = outcome.experiment().settings().get("startingGradient");
    if (still != null) {
      plot.level("standing still", still);
    }
    for (Map.Entry<String, Double> event : curve.events().entrySet()) {
      plot.marker(event.getKey(), event.getValue());
    }
    return plot;
  }

  /** Leaves out the early values of a bound that starts so high that it would flatten the rest. */
  private static double[] belowCeiling(LongToDoubleFunction bound, long[] marks) {
    double[] values = Arrays.stream(marks).mapToDouble(bound).toArray();
    double ceiling = CEILING * values[values.length - 1];
    return Arrays.stream(values).map(value -> value > ceiling ? Double.NaN : value).toArray();
  }

  private static double[] quantiles(Study.Outcome outcome, Curve curve, double level) {
    long[] marks = Curve.marks(outcome.campaign());
    double[] quantiles = new double[marks.length];
    for (int i = 0; i < marks.length; i++) {
      quantiles[i] = outcome.summary().get(curve.at(marks[i])).quantile(level);
    }
    return quantiles;
  }

  private static Plot rates(Sweep sweep, double delta) {
    double[] steps = sweep.steps();
    String quantity = sweep.statements().get(0).quantity();
    Plot plot =
        new Plot(
            "The " + quantity + " against the horizon", Axis.log("horizon T"), Axis.log(quantity));
    Sweep.Fit fit = sweep.fit();
    plot.points(FindingsText.level(delta) + " of the runs", steps, sweep.quantiles());
    plot.inSameColour()
        .line(
            "fit, rate " + Numbers.fixed(fit.rate(), 3),
            steps,
            Arrays.stream(steps).map(fit::at).toArray());
    for (Statement statement : sweep.statements()) {
      plot.line(statement.id(), steps, sweep.bounds(statement));
    }
    Double still = sweep.outcomes().get(0).experiment().settings().get("startingGradient");
    if (still != null) {
      plot.level("standing still", still);
    }
    if (!Double.isNaN(sweep.statedRate())) {
      Sweep.Fit stated = fit.withRate(sweep.statedRate(), steps[0]);
      plot.dashed(
          "stated rate " + Numbers.fixed(stated.rate(), 3),
          steps,
          Arrays.stream(steps).map(stated::at).toArray());
    }
    return plot;
  }

  private static Plot tails(Comparison comparison) {
    Plot plot =
        new Plot(
            "How the runs end, by method",
            Axis.log("F less its lower bound, at the end"),
            Axis.log("share of runs that end this high or higher"));
    for (Comparison.Entry entry : comparison.entries()) {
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
