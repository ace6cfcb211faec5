package dev.tailbound.cli.internal.validate;

import dev.tailbound.cli.internal.Numbers;
import dev.tailbound.cli.internal.Text;
import dev.tailbound.cli.internal.TextTable;
import dev.tailbound.proofs.Verdict;
import dev.tailbound.proofs.internal.campaign.Judgement;
import dev.tailbound.proofs.internal.campaign.Statement;
import dev.tailbound.proofs.internal.claim.FailureRate;
import dev.tailbound.proofs.internal.validate.Comparison;
import dev.tailbound.proofs.internal.validate.Study;
import dev.tailbound.proofs.internal.validate.Sweep;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The sentences and tables of {@code validate}, for the terminal and for the report. */
final class FindingsText {
  private static final int WIDTH = 100;

  private FindingsText() {}

  static void print(PrintWriter out, Findings findings) {
    printLines(out, heading(findings));
    printTable(out, claims(findings), 2, 6);
    printLines(out, remarks(findings));
    Sweep sweep = findings.sweep();
    if (sweep != null) {
      printTable(out, horizons(sweep, findings.delta()), 0, 1 + sweep.statements().size());
      printLines(out, List.of(rates(sweep)));
    }
    Comparison comparison = findings.comparison();
    if (comparison != null) {
      printTable(out, rivals(comparison, findings.delta()), 1, 7);
      printLines(out, List.of(tuning(comparison)));
    }
  }

  static List<String> heading(Findings findings) {
    Study.Outcome main = findings.main();
    List<String> settings = new ArrayList<>();
    for (Map.Entry<String, Double> setting : main.experiment().settings().entrySet()) {
      settings.add(setting.getKey() + "=" + number(setting.getValue()));
    }
    return List.of(
        main.campaign().word("method") + " on " + findings.problem(),
        Numbers.count(main.summary().trials(), "trial")
            + " of "
            + Numbers.count(main.experiment().steps(), "step")
            + ", moment "
            + Numbers.format(main.campaign().real("moment"))
            + ", delta "
            + Numbers.format(findings.delta())
            + (findings.trialsResumed() > 0
                ? "; " + Numbers.count(findings.trialsResumed()) + " came from the campaign file"
                : "")
            + (Double.isNaN(findings.stepsPerSecond())
                ? ""
                : "; " + Numbers.format(findings.stepsPerSecond(), 2) + " steps a second"),
        String.join(", ", settings));
  }

  /** Returns rows of cells, of which the first is the header. So do the other tables. */
  static List<List<String>> claims(Findings findings) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "claim",
            "on the",
            "bound",
            level(findings.delta()),
            "ratio",
            "failed",
            "rate <=",
            "verdict"));
    for (Judgement judgement : findings.main().judgements()) {
      Statement statement = judgement.statement();
      boolean applies = statement.applies();
      rows.add(
          List.of(
              statement.id(),
              statement.quantity(),
              number(statement.bound()),
              number(judgement.quantile()),
              applies ? Numbers.format(judgement.ratio(), 2) : "-",
              applies ? Numbers.count(judgement.rate().failures()) : "-",
              applies ? Numbers.format(judgement.rate().upperLimit(), 3) : "-",
              judgement.verdict().toString()));
    }
    return rows;
  }

  static List<String> remarks(Findings findings) {
    List<String> lines = new ArrayList<>();
    List<Judgement> judgements = findings.main().judgements();
    boolean vacuous = false;
    boolean tooFew = false;
    for (Judgement judgement : judgements) {
      Statement statement = judgement.statement();
      vacuous |= judgement.verdict() == Verdict.VACUOUS;
      tooFew |= judgement.verdict() == Verdict.INCONCLUSIVE && judgement.rate().failures() == 0;
      double from =
          statement.quantity().equals(judgements.get(0).statement().quantity())
                  && !statement.informative()
              ? findings.main().experiment().informativeFrom(statement)
              : Double.NaN;
      if (!Double.isNaN(from)) {
        lines.add(
            statement.id()
                + (Double.isInfinite(from)
                    ? " is not informative within 1e100 steps."
                    : " is informative from T = "
                        + Numbers.format(from, 3)
                        + ", with settings tuned for it."));
      }
      if (!statement.applies()) {
        lines.add(statement.id() + " does not apply: its burn-in outlasts the run.");
      }
      if (judgement.premiseTrials() > 0) {
        lines.add(
            "The premise of "
                + statement.id()
                + " held in "
                + Numbers.count(judgement.premiseTrials(), "trial")
                + ".");
      }
      if (judgement.rate().failures() > 0) {
        lines.add("To replay a failure of " + statement.id() + ":");
        lines.add("  " + findings.replay(judgement));
      }
    }
    if (vacuous) {
      lines.add(0, "A vacuous bound is one that standing still would meet too.");
    }
    if (tooFew) {
      lines.add(
          "It takes "
              + Numbers.count(FailureRate.trialsToShow(findings.delta()))
              + " trials without a failure to show a rate of at most delta.");
    }
    lines.addAll(findings.notes());
    return lines;
  }

  static List<List<String>> horizons(Sweep sweep, double delta) {
    List<List<String>> rows = new ArrayList<>();
    List<String> header = new ArrayList<>(List.of("T", level(delta)));
    List<String> rates = new ArrayList<>(List.of("rate", Numbers.fixed(sweep.fit().rate(), 3)));
    for (Statement statement : sweep.statements()) {
      header.add(statement.id());
      rates.add(Numbers.fixed(sweep.fit(statement).rate(), 3));
    }
    rows.add(header);
    for (int i = 0; i < sweep.outcomes().size(); i++) {
      List<String> row =
          new ArrayList<>(
              List.of(Numbers.count((long) sweep.steps()[i]), number(sweep.quantiles()[i])));
      for (Statement statement : sweep.statements()) {
        row.add(number(sweep.bounds(statement)[i]));
      }
      rows.add(row);
    }
    rows.add(rates);
    return rows;
  }

  static String rates(Sweep sweep) {
    Sweep.Fit fit = sweep.fit();
    return "The quantile of the "
        + sweep.statements().get(0).quantity()
        + " falls at the rate "
        + Numbers.fixed(fit.rate(), 3)
        + (Double.isNaN(fit.standardError())
            ? ""
            : " (standard error " + Numbers.fixed(fit.standardError(), 3) + ")")
        + (Double.isNaN(sweep.statedRate())
            ? "."
            : ". The theorem states "
                + Numbers.fixed(sweep.statedRate(), 3)
                + ", up to logarithms.");
  }

  static List<List<String>> rivals(Comparison comparison, double delta) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("method", "eta", "alpha", "tau", "best", "median", level(delta), "worst"));
    for (Comparison.Entry entry : comparison.entries()) {
      rows.add(
          List.of(
              entry.label(),
              Numbers.format(entry.setting("eta"), 3),
              Numbers.format(entry.setting("alpha"), 3),
              Numbers.format(entry.setting("tau"), 3),
              Numbers.format(entry.gaps().min(), 3),
              Numbers.format(entry.gaps().quantile(0.5), 3),
              Numbers.format(entry.gaps().quantile(1 - delta), 3),
              Numbers.format(entry.gaps().max(), 3)));
    }
    return rows;
  }

  static String tuning(Comparison comparison) {
    return "The outcome is F, less its lower bound, after "
        + Numbers.count(comparison.steps(), "step")
        + ". Each method took the best of "
        + Comparison.CANDIDATES
        + " settings on "
        + Comparison.PILOT_TRIALS
        + " pilot trials, and was then run on fresh ones.";
  }

  /** Returns "95% quantile" for δ = 0.05. */
  static String level(double delta) {
    return Numbers.format(100 * (1 - delta), 10) + "% quantile";
  }

  private static String number(double value) {
    return Double.isNaN(value) ? "-" : Numbers.format(value, 4);
  }

  private static void printTable(
      PrintWriter out, List<List<String>> rows, int firstNumber, int lastNumber) {
    TextTable table = TextTable.withoutHeader(rows.get(0).size());
    for (int column = firstNumber; column <= lastNumber; column++) {
      table.alignRight(column);
    }
    for (List<String> row : rows) {
      table.row(row.toArray(new String[0]));
    }
    out.println();
    table.print(out);
    out.println();
  }

  /** Breaks long lines at spaces, but for indented ones, which are commands. */
  private static void printLines(PrintWriter out, List<String> lines) {
    for (String line : lines) {
      String rest = Text.oneLine(line);
      int cut = rest.lastIndexOf(' ', WIDTH);
      while (rest.length() > WIDTH && cut > 0 && !line.startsWith(" ")) {
        out.println(rest.substring(0, cut));
        rest = rest.substring(cut + 1);
        cut = rest.lastIndexOf(' ', WIDTH);
      }
      out.println(rest);
    }
  }
}
