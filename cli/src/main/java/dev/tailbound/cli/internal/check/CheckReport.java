package dev.tailbound.cli.internal.check;

import dev.tailbound.cli.internal.shared.report.Page;
import dev.tailbound.cli.internal.shared.report.RatioChart;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.ClaimResult;
import dev.tailbound.proofs.Verdict;
import java.util.ArrayList;
import java.util.List;

/** The page that {@code check --report} writes. */
final class CheckReport {
  private CheckReport() {}

  static void fill(Page page, List<ClaimResult> results) {
    List<List<String>> rows = new ArrayList<>();
    RatioChart chart = new RatioChart("Tightness of each claim's tightest rule");
    for (ClaimResult result : results) {
      rows.add(List.of(CheckTables.cells(result)));
      if (result.tightness().isPresent()) {
        chart.bar(
            result.info().id(),
            result.tightness().getAsDouble(),
            result.verdict() == Verdict.REFUTED);
      }
    }
    page.paragraph(CheckTables.summary(results))
        .figure(
            chart,
            "The largest left side over right side that was seen. At 1 the bound is attained, and"
                + " beyond 1 it is refuted. Identities have no tightness. A claim's other rules may be far looser: see its table below.")
        .section("Results")
        .table(List.of(CheckTables.COLUMNS), rows);

    page.section("Claims");
    for (ClaimResult result : results) {
      describe(page, result);
    }
  }

  private static void describe(Page page, ClaimResult result) {
    ClaimInfo info = result.info();
    List<String> lines = new ArrayList<>(ClaimViews.details(result));
    ClaimInfo.Formal formal = info.formal();
    if (formal != null) {
      lines.add("Coq: " + formal);
    }
    for (ClaimResult.MutantResult mutant : result.mutants()) {
      if (mutant.caught()) {
        lines.add((info.expect() == Verdict.REFUTED ? "cleared: " : "caught: ") + mutant.name());
      }
    }
    page.subsection(info.id() + ": " + ClaimViews.verdict(result)).paragraph(info.statement());
    List<List<String>> rules = ClaimViews.rules(result);
    if (rules.size() > 1) {
      page.table(rules.get(0), rules.subList(1, rules.size()));
    }
    page.lines(lines);
  }
}
