package dev.tailbound.cli.internal.check;

import dev.tailbound.cli.internal.ClaimViews;
import dev.tailbound.cli.internal.Numbers;
import dev.tailbound.cli.internal.TextTable;
import dev.tailbound.proofs.Verdict;
import dev.tailbound.proofs.internal.claim.CheckOptions;
import dev.tailbound.proofs.internal.claim.Claim;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.ClaimResult;
import java.io.PrintWriter;
import java.util.List;

/** What {@code check} prints for a person. */
final class CheckTables {
  static final String[] COLUMNS = {
    "claim", "verdict", "cases", "applicable", "tightness", "mutants", "Coq"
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
    TextTable table = TextTable.withHeader(COLUMNS).alignRight(2, 3, 4, 5);
    for (ClaimResult result : results) {
      table.row(cells(result));
    }
    table.print(out);
    for (ClaimResult result : results) {
      if (inFull || !result.asExpected()) {
        out.println();
        out.println(result.info().id() + ": " + result.info().statement());
        ClaimInfo.Formal formal = result.info().formal();
        if (formal != null) {
          out.println("  Coq: " + formal);
        }
        for (String line : ClaimViews.details(result)) {
          out.println("  " + line);
        }
      }
    }
    out.println();
    out.println(summary(results));
    if (!inFull) {
      out.println(
          "Name a claim to see its statement, its counterexample and what Coq proves of it.");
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
    for (ClaimResult result : results) {
      skipped += result.verdict() == Verdict.NOT_RUN ? 1 : 0;
      amiss += result.asExpected() ? 0 : 1;
      mutants += result.mutants().size();
      caught += result.mutantsCaught();
    }
    return Numbers.count(results.size() - skipped - amiss, "claim")
        + " as expected"
        + (amiss > 0 ? ", " + amiss + " NOT as expected (!!)" : "")
        + (skipped > 0 ? ", " + skipped + " not run (add --thorough)" : "")
        + "; "
        + caught
        + " of "
        + Numbers.count(mutants, "mutant")
        + " caught.";
  }
}
