package dev.tailbound.cli.internal.check;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.Json;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.report.JunitXml;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.ClaimResult;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** The result of a claim, as JSON and as text. */
public final class ClaimViews {
  private ClaimViews() {}

  public static ObjectNode json(ClaimInfo info) {
    ObjectNode node = Json.object().put("id", info.id()).put("statement", info.statement());
    node.put("expect", info.expect().toString()).put("thorough", info.slow());
    ArrayNode means = node.putArray("checkedBy");
    for (CheckedBy by : info.checkedBy()) {
      means.add(by.toString());
    }
    ClaimInfo.Formal formal = info.formal();
    return formal == null
        ? node.putNull("formal").putNull("formalRestriction")
        : node.put("formal", formal.theorem()).put("formalRestriction", formal.restriction());
  }

  public static ObjectNode json(ClaimResult result) {
    ObjectNode node = json(result.info()).put("verdict", result.verdict().toString());
    node.put("cases", result.cases()).put("applicable", result.applicable());
    node.put("tightness", result.tightness().orElse(Double.NaN));
    ArrayNode rules = node.putArray("rules");
    for (ClaimResult.Rule rule : result.rules()) {
      rules
          .addObject()
          .put("rule", rule.rule())
          .put("applicable", rule.applicable())
          .put("tightness", rule.tightness().orElse(Double.NaN));
    }
    node.put("mutants", result.mutants().size()).put("mutantsCaught", result.mutantsCaught());
    ArrayNode mutants = node.putArray("mutantResults");
    for (ClaimResult.MutantResult mutant : result.mutants()) {
      mutants.addObject().put("name", mutant.name()).put("caught", mutant.caught());
    }
    ClaimResult.Counterexample counterexample = result.counterexample();
    if (counterexample != null) {
      Evidence.Violation violation = counterexample.violation();
      node.putObject("counterexample")
          .put("input", counterexample.input())
          .put("rule", violation.rule())
          .put("step", violation.step())
          .put("left", violation.left())
          .put("right", violation.right())
          .put("allowance", violation.allowance())
          .put("replay", counterexample.replay());
    }
    return node.put("note", result.note());
  }

  public static String tightness(ClaimResult result) {
    return tightness(result.tightness());
  }

  static String tightness(OptionalDouble ratio) {
    return ratio.isPresent() ? Numbers.fixed(ratio.getAsDouble(), 4) : "-";
  }

  /** Returns a table of the rules, of which the first row is the header. */
  static List<List<String>> rules(ClaimResult result) {
    List<List<String>> rows =
        new ArrayList<>(List.<List<String>>of(List.of("applicable", "tightness", "rule")));
    for (ClaimResult.Rule rule : result.rules()) {
      rows.add(List.of(Numbers.count(rule.applicable()), tightness(rule.tightness()), rule.rule()));
    }
    return rows;
  }

  /** Returns the verdict, marked where it is a refutation that was expected, or a surprise. */
  public static String verdict(ClaimResult result) {
    if (!result.asExpected()) {
      return result.verdict() + " !!";
    }
    return result.verdict() + (result.counterexample() != null ? " (erratum)" : "");
  }

  /** Returns the counterexample, the mutants that got away and the note, line by line. */
  public static List<String> details(ClaimResult result) {
    List<String> lines = new ArrayList<>();
    ClaimResult.Counterexample counterexample = result.counterexample();
    if (counterexample != null) {
      lines.addAll(counterexample.toString().lines().toList());
    }
    for (ClaimResult.MutantResult mutant : result.mutants()) {
      if (!mutant.caught()) {
        lines.add("mutant not caught: " + mutant.name());
      }
    }
    lines.addAll(result.note().lines().toList());
    return lines;
  }

  static JunitXml.TestCase testCase(CheckRun.Timed timed) {
    ClaimResult result = timed.result();
    ClaimResult.Counterexample found = result.counterexample();
    List<String> lines = new ArrayList<>(List.of(result.info().statement()));
    lines.addAll(details(result));
    if (result.verdict() == Verdict.NOT_RUN) {
      return new JunitXml.TestCase(
          result.info().id(), timed.seconds(), JunitXml.Ending.SKIPPED, result.note(), lines);
    }
    boolean threw = found != null && found.violation().thrown() != null;
    return new JunitXml.TestCase(
        result.info().id(),
        timed.seconds(),
        result.asExpected()
            ? JunitXml.Ending.PASSED
            : threw ? JunitXml.Ending.ERROR : JunitXml.Ending.FAILURE,
        result.verdict()
            + ", where "
            + result.info().expect()
            + " is expected; "
            + result.mutantsCaught()
            + " of "
            + result.mutants().size()
            + " mutants caught",
        lines);
  }
}
