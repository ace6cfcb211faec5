package dev.tailbound.proofs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValidationTest {
  @TempDir Path folder;

  private static Problem problem(double start) {
    return Problem.additive(
        Objective.separable(Shape.COSINE, 2, 1.5), new double[] {start, 1}, Noise.studentT(1.9));
  }

  private static Validation validation(Problem problem) {
    Plan plan = Validation.planner(problem, Method.NIGT, 1.5, 0.2).tuned(100, Constants.SHARP);
    return Validation.of(problem, plan);
  }

  @Test
  void aShortRunBreaksNothingAndShowsNothing() {
    Map<String, Validation.Finding> findings = validation(problem(1)).run();
    assertEquals(8, findings.size());
    Validation.Finding sharp = findings.get("theorem-5:sharp");
    assertEquals(80, sharp.trials());
    assertEquals(0, sharp.failures());
    assertEquals(1 - Math.pow(2e-8, 1 / 80.0), sharp.failureRateUpperLimit(), 1e-8);
    assertTrue(
        sharp.quantile() < sharp.bound() && sharp.bound() < findings.get("theorem-5").bound());
    assertFalse(sharp.informative());
    assertEquals(Verdict.VACUOUS, sharp.verdict());
  }

  @Test
  void findingsFollowTheSeedButNotTheThreads() {
    Validation validation = validation(problem(1)).trials(30);
    assertEquals(validation.threads(1).run().toString(), validation.threads(5).run().toString());
    assertNotEquals(validation.run().toString(), validation.seed(2).run().toString());
  }

  @Test
  void aFalseAssumptionShowsAsARefutedTheorem() {
    Assumptions boastful = Assumptions.of(2, 1e-3, 1e-3, 1e-6).in(problem(1).objective().norm());
    Plan plan = Planner.of(Method.NSGD, boastful, 0.2).withRates(100, 0.1, 1e-4);
    assertEquals(Verdict.REFUTED, Validation.of(problem(1), plan).run().get("theorem-2").verdict());
  }

  @Test
  void aCampaignFileServesOnlyTheProblemThatFilledIt() throws IOException {
    Path file = folder.resolve("campaign.json");
    Plan plan = Validation.planner(problem(1), Method.NSGD, 1.5, 0.2).plan(50, 1, 1);
    Validation.of(problem(1), plan).trials(5).run(file);
    for (double start : new double[] {1, 0.5}) {
      Validation validation = Validation.of(problem(start), plan).trials(9);
      assertEquals(validation.run().toString(), validation.run(file).toString());
    }
  }
}
