package dev.tailbound.cli.internal.check;

import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.report.Markup;
import dev.tailbound.proofs.CheckOptions;
import dev.tailbound.proofs.ClaimResult;
import dev.tailbound.proofs.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** What {@code check --junit} writes: one test case a claim, in the format that CI servers read. */
final class JunitXml {
  /** How every such file starts. */
  static final String START =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"tailbound\"";

  private JunitXml() {}

  static String of(CheckOptions options, List<CheckRun.Timed> results) {
    Map<String, Integer> counts = new HashMap<>();
    StringBuilder cases = new StringBuilder();
    double seconds = 0;
    for (CheckRun.Timed timed : results) {
      String outcome = outcome(timed.result());
      counts.put(outcome, counts.getOrDefault(outcome, 0) + 1);
      cases.append(testCase(timed, outcome));
      seconds += timed.seconds();
    }
    return START
        + attribute("tests", results.size())
        + attribute("failures", counts.getOrDefault("failure", 0))
        + attribute("errors", counts.getOrDefault("error", 0))
        + attribute("skipped", counts.getOrDefault("skipped", 0))
        + attribute("time", Numbers.fixed(seconds, 3))
        + ">\n  <properties>\n"
        + property("seed", options.seed())
        + property("kernel", options.kernel())
        + "  </properties>\n"
        + cases
        + "</testsuite>\n";
  }

  /** Returns the element that marks a case, or nothing for a pass. */
  private static String outcome(ClaimResult result) {
    ClaimResult.Counterexample found = result.counterexample();
    if (result.verdict() == Verdict.NOT_RUN) {
      return "skipped";
    }
    return result.asExpected()
        ? ""
        : found != null && found.violation().thrown() != null ? "error" : "failure";
  }

  private static String testCase(CheckRun.Timed timed, String outcome) {
    ClaimResult result = timed.result();
    StringJoiner details = new StringJoiner("\n").add(Markup.escape(result.info().statement()));
    for (String line : ClaimViews.details(result)) {
      details.add(Markup.escape(line));
    }
    String message =
        result.verdict()
            + ", where "
            + result.info().expect()
            + " is expected; "
            + result.mutantsCaught()
            + " of "
            + result.mutants().size()
            + " mutants caught";
    String inner =
        switch (outcome) {
          case "" -> "<system-out>" + details + "</system-out>";
          case "skipped" -> "<skipped" + attribute("message", result.note()) + "/>";
          default ->
              "<" + outcome + attribute("message", message) + ">" + details + "</" + outcome + ">";
        };
    return "  <testcase classname=\"tailbound.claims\""
        + attribute("name", result.info().id())
        + attribute("time", Numbers.fixed(timed.seconds(), 3))
        + ">\n    "
        + inner
        + "\n  </testcase>\n";
  }

  private static String property(String name, Object value) {
    return "    <property" + attribute("name", name) + attribute("value", value) + "/>\n";
  }

  private static String attribute(String name, Object value) {
    return " " + name + "=\"" + Markup.escape(value.toString()) + "\"";
  }
}
