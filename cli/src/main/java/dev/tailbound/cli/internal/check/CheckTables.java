package dev.tailbound.cli.internal.check;

import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.Text;
import dev.tailbound.cli.internal.shared.TextTable;
import dev.tailbound.proofs.CheckOptions;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.ClaimResult;
import dev.tailbound.proofs.Verdict;
import java.io.PrintWriter;
import java.util.List;
import java.util.Set;

/** What {@code check} prints for a person. */
final class CheckTables {
  static final String[] COLUMNS = {
    "claim",
    "verdict",
    "cases",
    "applicable",
    "tightness",
    "mutants",
    "loosest",
    "checked by",
    "Coq"
  };

  private CheckTables() {}

  static void printList(PrintWriter out, List<Claim> claims) {
    TextTable table = TextTable.withHeader("claim", "expect", "Coq", "statement");
    for (Claim claim : claims) {
      ClaimInfo info = claim.info();
      table.row(
          info.id(),
          info.expect().toString(),
          proof(info),
          info.statement() + (info.slow() ? " (--thorough)" : ""));
    }
    table.print(out);
  }

  /** Explains every claim if {@code inFull}, and otherwise those that went wrong. */
  static void printResults(
      PrintWriter out, CheckOptions options, List<ClaimResult> results, boolean inFull) {
    out.println("kernel " + options.kernel() + ", seed " + options.seed());
    out.println();
    TextTable table = TextTable.withHeader(COLUMNS).alignRight(2, 3, 4, 5, 6);
    for (ClaimResult result : results) {
      table.row(cells(result));
    }
    table.print(out);
    for (ClaimResult result : results) {
      if (inFull || !result.asExpected()) {
        out.println();
        out.println(Text.oneLine(result.info().id() + ": " + result.info().statement()));
        ClaimInfo.Formal formal = result.info().formal();
        if (formal != null) {
          out.println("  Coq: " + formal);
        }
        TextTable rules = TextTable.withoutHeader(4).alignRight(1, 2);
        for (List<String> row :
            result.rules().isEmpty() ? List.<List<String>>of() : ClaimViews.rules(result)) {
          rules.row("", row.get(0), row.get(1), row.get(2));
        }
        rules.print(out);
        for (String line : ClaimViews.details(result)) {
          out.println("  " + Text.oneLine(line));
        }
      }
    }
    out.println();
    out.println(summary(results));
    if (!inFull) {
      out.println(
          "Name a claim to see its statement, each of its rules, and what Coq proves of it.");
    }
  }

  static String[] cells(ClaimResult result) {
    boolean ran = result.verdict() != Verdict.NOT_RUN;
    return new String[] {
      result.info().id(),
      ClaimViews.verdict(result),
      ran ? Numbers.count(result.cases()) : "-",
      ran ? Numbers.count(result.applicable()) : "-",
      ClaimViews.tightness(result),
      ran ? result.mutantsCaught() + "/" + result.mutants().size() : "-",
      ClaimViews.tightness(
          result.rules().stream().flatMapToDouble(rule -> rule.tightness().stream()).min()),
      ran
          ? String.join(
              ", ", result.info().checkedBy().stream().<String>map(CheckedBy::toString).toList())
          : "-",
      proof(result.info())
    };
  }

  private static String proof(ClaimInfo info) {
    ClaimInfo.Formal formal = info.formal();
    if (formal == null) {
      return "tested only";
    }
    return formal.restriction().isEmpty() ? "proved" : "proved, restricted";
  }

  static String summary(List<ClaimResult> results) {
    int skipped = 0;
    int amiss = 0;
    int mutants = 0;
    int caught = 0;
    int untried = 0;
    int byFormula = 0;
    for (ClaimResult result : results) {
      skipped += result.verdict() == Verdict.NOT_RUN ? 1 : 0;
      amiss += result.asExpected() ? 0 : 1;
      mutants += result.mutants().size();
      caught += result.mutantsCaught();
      untried += result.verdict() == Verdict.HOLDS && result.mutants().isEmpty() ? 1 : 0;
      byFormula += result.info().checkedBy().equals(Set.of(CheckedBy.FORMULA)) ? 1 : 0;
    }
    return Numbers.count(results.size() - skipped - amiss, "claim")
        + " as expected"
        + (amiss > 0 ? ", " + amiss + " NOT as expected (!!)" : "")
        + (skipped > 0 ? ", " + skipped + " not run (add --thorough)" : "")
        + "; "
        + caught
        + " of "
        + Numbers.count(mutants, "mutant")
        + " caught."
        + (untried > 0 ? " No mutants were tried on " + Numbers.count(untried, "claim") + "." : "")
        + (byFormula > 0
            ? " Checked by formula alone, with no optimiser run: "
                + Numbers.count(byFormula, "claim")
                + "."
            : "");
  }
}
