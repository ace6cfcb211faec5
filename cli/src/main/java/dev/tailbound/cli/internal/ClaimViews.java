package dev.tailbound.cli.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.ClaimResult;
import dev.tailbound.proofs.internal.claim.Evidence;
import java.util.ArrayList;
import java.util.List;

/** The result of a claim, as JSON and as text. */
public final class ClaimViews {
  private ClaimViews() {}

  public static ObjectNode json(ClaimInfo info) {
    ObjectNode node = Json.object().put("id", info.id()).put("statement", info.statement());
    node.put("expect", info.expect().toString()).put("thorough", info.slow());
    ClaimInfo.Formal formal = info.formal();
    return formal == null
        ? node.putNull("formal").putNull("formalRestriction")
        : node.put("formal", formal.theorem()).put("formalRestriction", formal.restriction());
  }

  public static ObjectNode json(ClaimResult result) {
    ObjectNode node = json(result.info()).put("verdict", result.verdict().toString());
    node.put("cases", result.cases()).put("applicable", result.applicable());
    node.put("tightness", result.tightness().orElse(Double.NaN));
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
    return result.tightness().isPresent()
        ? Numbers.fixed(result.tightness().getAsDouble(), 4)
        : "-";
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
}
