package dev.tailbound.cli.internal.audit;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.Json;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.report.JunitXml;
import dev.tailbound.proofs.internal.shared.conform.Conformance;
import dev.tailbound.proofs.internal.shared.conform.Script;
import dev.tailbound.proofs.internal.shared.replay.FloatFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What {@code conform} shows of its cases.
 *
 * @param matrices whether every block is a matrix, even one with a single row
 */
record ConformFindings(Conformance conformance, boolean matrices) {
  /** The first failure gives the verdict. */
  AuditReport report(FloatFormat format) {
    AuditReport report = new AuditReport(format);
    List<Conformance.FamilyResult> results = conformance.results();
    if (results.stream().allMatch(result -> result.failure().isEmpty())) {
      report.conforms(conformance.steps(), conformance.sharpSteps(), conformance.reach());
    }
    ArrayNode families = JsonNodeFactory.instance.arrayNode();
    Map<String, List<String>> byCause = new LinkedHashMap<>();
    Map<String, ObjectNode> examples = new HashMap<>();
    for (Conformance.FamilyResult result : results) {
      ObjectNode family =
          families.addObject().put("family", name(result)).put("cases", result.cases());
      family.put(
          "verdict",
          result.failure().isPresent() ? "deviates" : result.cases() > 0 ? "conforms" : "not run");
      if (result.failure().isPresent()) {
        Conformance.Failure failure = result.failure().get();
        ObjectNode example = counterexample(failure.counterexample());
        AuditReport.put(family, failure.deviation());
        family.set("counterexample", example);
        if (byCause.isEmpty()) {
          report.deviates(failure.deviation());
          report.document().set("counterexample", example);
        }
        String cause = failure.deviation().diagnosis();
        examples.putIfAbsent(cause, example);
        byCause.computeIfAbsent(cause, unused -> new ArrayList<>()).add(result.family().toString());
      }
    }
    boolean first = true;
    for (Map.Entry<String, List<String>> cause : byCause.entrySet()) {
      if (!first) {
        report.paragraph("It also deviates otherwise.");
        report.line("likely cause", cause.getKey());
      }
      report.line("on", String.join(", ", cause.getValue()));
      report.line("shrunk case", Json.line(examples.getOrDefault(cause.getKey(), Json.object())));
      first = false;
    }
    report
        .document()
        .put("cases", results.stream().mapToInt(Conformance.FamilyResult::cases).sum());
    report.document().set("families", families);
    return report;
  }

  List<JunitXml.TestCase> testCases() {
    List<JunitXml.TestCase> tests = new ArrayList<>();
    for (Conformance.FamilyResult result : conformance.results()) {
      Optional<Conformance.Failure> failure = result.failure();
      boolean judged = result.cases() > 0 && !conformance.reach().inconclusive();
      tests.add(
          failure.isPresent()
              ? new JunitXml.TestCase(
                  name(result),
                  result.seconds(),
                  JunitXml.Ending.FAILURE,
                  failure.get().deviation().diagnosis(),
                  List.of(
                      failure.get().deviation().toString(),
                      Json.line(counterexample(failure.get().counterexample()))))
              : new JunitXml.TestCase(
                  name(result),
                  result.seconds(),
                  judged ? JunitXml.Ending.PASSED : JunitXml.Ending.SKIPPED,
                  result.cases() > 0 ? "inconclusive" : "not run",
                  List.of(Numbers.count(result.cases(), "case") + " of " + result.family())));
    }
    return tests;
  }

  private static String name(Conformance.FamilyResult result) {
    return result.family().name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private ObjectNode counterexample(Script script) {
    ObjectNode node = RemoteOptimizer.opening(Json.object(), script, matrices);
    ArrayNode gradients = node.putArray("gradients");
    script.gradients.forEach(gradient -> gradients.add(Json.array(gradient)));
    return node;
  }
}
