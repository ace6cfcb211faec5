package dev.tailbound.cli.release;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Shape;
import dev.tailbound.proofs.Validation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** A validation through the public API. Stored samples depend on every number here. */
final class LibraryCampaign {
  private LibraryCampaign() {}

  static JsonNode run(String method, int trials) {
    return figures(validation(method, trials).run());
  }

  static JsonNode run(String method, int trials, Path campaignFile) throws IOException {
    return figures(validation(method, trials).run(campaignFile));
  }

  private static Validation validation(String method, int trials) {
    Norm<double[]> norm = Norm.euclidean(Space.doubles(Kernel.scalar()));
    Objective objective = Objective.ridge(Shape.LOG_SQUARE, new double[] {1, 0.5}, norm);
    Problem problem = Problem.additive(objective, new double[] {1, 1}, Noise.twoPoint(2, 0.25));
    Plan plan =
        Validation.planner(problem, Method.valueOf(method), 2, 0.25).withRates(200, 0.25, 0.01);
    return Validation.of(problem, plan).seed(7).trials(trials);
  }

  private static JsonNode figures(Map<String, Validation.Finding> findings) {
    ObjectNode figures = JsonNodeFactory.instance.objectNode();
    findings.forEach(
        (id, finding) ->
            figures
                .putObject(id)
                .put("bound", finiteOrNull(finding.bound()))
                .put("quantile", finiteOrNull(finding.quantile()))
                .put("informative", finding.informative())
                .put("trials", finding.trials())
                .put("failures", finding.failures())
                .put("failureRateUpperLimit", finding.failureRateUpperLimit())
                .put("verdict", finding.verdict().name()));
    return figures;
  }

  private static Double finiteOrNull(double value) {
    return Double.isFinite(value) ? value : null;
  }
}
