package dev.tailbound.cli.internal.shared.validate;

import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.Text;
import dev.tailbound.cli.internal.shared.TextTable;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.RateFit;
import dev.tailbound.proofs.Verdict;
import dev.tailbound.proofs.internal.shared.campaign.FailureRate;
import dev.tailbound.proofs.internal.shared.campaign.Judgement;
import dev.tailbound.proofs.internal.shared.study.HorizonSweep;
import dev.tailbound.proofs.internal.shared.study.RivalComparison;
import dev.tailbound.proofs.internal.shared.study.Study;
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
    HorizonSweep sweep = findings.sweep();
    if (sweep != null) {
      printTable(out, horizons(sweep, findings.delta()), 0, 1 + sweep.bounds().size());
      printLines(out, List.of(rates(sweep)));
    }
    RivalComparison comparison = findings.comparison();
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
      Bound bound = judgement.bound();
      boolean applies = bound.applies();
      rows.add(
          List.of(
              bound.id(),
              bound.statistic().name(),
              number(bound.value()),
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
      Bound bound = judgement.bound();
      vacuous |= judgement.verdict() == Verdict.VACUOUS;
      tooFew |=
          judgement.verdict() == Verdict.INCONCLUSIVE
              && bound.guaranteed()
              && judgement.rate().failures() == 0;
      double from =
          bound.statistic().name().equals(judgements.get(0).bound().statistic().name())
                  && !bound.informative()
              ? findings.main().experiment().informativeFrom(bound)
              : Double.NaN;
      if (!Double.isNaN(from)) {
        lines.add(
            bound.id()
                + (Double.isInfinite(from)
                    ? " is not informative within 1e100 steps."
                    : " is informative from T = "
                        + Numbers.format(from, 3)
                        + ", with settings tuned for it."));
      }
      if (!bound.applies()) {
        lines.add(bound.id() + " does not apply: its burn-in outlasts the run.");
      }
      if (judgement.premiseTrials() > 0) {
        lines.add(
            "The premise of "
                + bound.id()
                + " held in "
                + Numbers.count(judgement.premiseTrials(), "trial")
                + ".");
      }
      if (judgement.notANumber() > 0) {
        lines.add(
            "For "
                + bound.id()
                + ", "
                + Numbers.count(judgement.notANumber(), "trial")
                + " left the range of doubles and gave NaN.");
      }
      if (judgement.rate().failures() > 0) {
        lines.add("To replay a failure of " + bound.id() + ":");
        lines.add("  " + findings.replay(judgement));
      }
    }
    if (vacuous) {
      lines.add(0, "A vacuous bound is one that standing still would meet too.");
    }
    if (tooFew) {
      lines.add(
          "It takes "
              + Numbers.count(FailureRate.trialsToShow(findings.delta(), FailureRate.LEVEL))
              + " trials without a failure to show a rate of at most delta.");
    }
    lines.addAll(findings.notes());
    return lines;
  }

  static List<List<String>> horizons(HorizonSweep sweep, double delta) {
    List<List<String>> rows = new ArrayList<>();
    List<String> header = new ArrayList<>(List.of("T", level(delta)));
    List<String> rates = new ArrayList<>(List.of("rate", Numbers.fixed(sweep.fit().rate(), 3)));
    for (Bound bound : sweep.bounds()) {
      header.add(bound.id());
      rates.add(Numbers.fixed(sweep.fit(bound).rate(), 3));
    }
    rows.add(header);
    for (int i = 0; i < sweep.outcomes().size(); i++) {
      List<String> row =
          new ArrayList<>(
              List.of(Numbers.count((long) sweep.steps()[i]), number(sweep.quantiles()[i])));
      for (Bound bound : sweep.bounds()) {
        row.add(number(sweep.values(bound)[i]));
      }
      rows.add(row);
    }
    rows.add(rates);
    return rows;
  }

  static String rates(HorizonSweep sweep) {
    RateFit fit = sweep.fit();
    return "The quantile of the "
        + sweep.bounds().get(0).statistic().name()
        + " falls at the rate "
        + Numbers.fixed(fit.rate(), 3)
        + (Double.isNaN(fit.standardError())
            ? ""
            : " (standard error " + Numbers.fixed(fit.standardError(), 3) + ")")
        + (Double.isNaN(sweep.statedRate())
            ? "."
            : ". The bound falls at "
                + Numbers.fixed(sweep.statedRate(), 3)
                + " for large T, up to logarithms.")
        + " The step sizes follow T, which alone can set such a rate, so this is no test of the theorem's: compare --noise none.";
  }

  static List<List<String>> rivals(RivalComparison comparison, double delta) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("method", "eta", "alpha", "tau", "best", "median", level(delta), "worst"));
    for (RivalComparison.Entry entry : comparison.entries()) {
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

  static String tuning(RivalComparison comparison) {
    return "The outcome is F, less its lower bound, after "
        + Numbers.count(comparison.steps(), "step")
        + ". Each method took the best of "
        + RivalComparison.CANDIDATES
        + " settings on "
        + RivalComparison.PILOT_TRIALS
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
