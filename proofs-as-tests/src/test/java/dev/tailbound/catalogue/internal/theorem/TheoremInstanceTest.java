package dev.tailbound.catalogue.internal.theorem;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.CheckOptions;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.ClaimResult;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Shape;
import dev.tailbound.proofs.SharedRuns;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.TheoremPart;
import dev.tailbound.proofs.Validation;
import dev.tailbound.proofs.Verdict;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TheoremInstanceTest {
  private static final Kernel KERNEL = Kernel.scalar();

  @ParameterizedTest
  @EnumSource(Method.class)
  void standingStillBreaksEveryBoundOfTheLongRunsToo(Method method) {
    assertInformative(
        TheoremInstance.ramp(method, Constants.PAPER, TheoremInstance.QUICK_DELTA, KERNEL),
        Constants.PAPER);
    assertInformative(TheoremInstance.ramp(method, Constants.SHARP, 0.05, KERNEL), Constants.SHARP);
    assertInformative(TheoremInstance.terrace(method, KERNEL), Constants.SHARP);
  }

  private static void assertInformative(TheoremInstance instance, Constants constants) {
    for (TheoremPart part : TheoremPart.values()) {
      assertTrue(
          part.bound(instance.problem(), instance.plan(), constants).informative(),
          instance.plan() + ", " + part);
    }
  }

  @Test
  void theHeavyNoiseHasNoVariance() {
    Problem problem = TheoremInstance.heavy(Method.NSGD, 8, 2, KERNEL).problem();
    assertEquals(8, problem.objective().dimension());
    assertThrows(IllegalArgumentException.class, () -> problem.momentBound(2));
  }

  /** The witness is the last iterate whose momentum is small, so a large one at T rules out w_T. */
  @ParameterizedTest
  @EnumSource(Method.class)
  void onTheTerraceTheWitnessIsNotTheLastIterate(Method method) {
    TheoremInstance terrace = TheoremInstance.terrace(method, KERNEL);
    Statistic momentum = Statistic.last("momentum", (step, norms) -> norms.momentum());
    double threshold = terrace.plan().guarantee(Constants.SHARP).descentThreshold();
    Map<String, Validation.Finding> findings =
        terrace
            .shipped(Constants.SHARP, bound -> bound)
            .bound(Bound.always("small", momentum, threshold))
            .trials(1)
            .run();
    assertEquals(1, findings.get("small").failures());
    assertEquals(0, findings.get(TheoremPart.WITNESS.id(method, Constants.SHARP)).failures());
  }

  @Test
  void theSpikesHaveTheMomentThatThePlanAssumes() {
    for (Constants constants : List.of(Constants.PAPER, Constants.SHARP)) {
      double g = TheoremInstance.spikes(Method.NSGD, constants, KERNEL).problem().momentBound(1.5);
      assertTrue(g <= 1 && g > 0.9, "G = " + g);
    }
  }

  @Test
  void theCurvesHaveTheirStatedDerivativesAndBounds() {
    double h = 1e-5;
    for (var curve : List.of(Ramp.CORNERED, Ramp.ROUNDED, new Terrace())) {
      for (int i = 0; i < 2000; i++) {
        double x = -5.005 + i / 100.0;
        assertEquals(curve.slope(x), (curve.value(x + h) - curve.value(x - h)) / (2 * h), 1e-9);
        assertEquals(curve.curvature(x), (curve.slope(x + h) - curve.slope(x - h)) / (2 * h), 1e-9);
        assertTrue(Math.abs(curve.slope(x)) <= curve.bound(1));
        assertTrue(Math.abs(curve.curvature(x)) <= curve.bound(2));
        assertTrue(
            Math.abs(curve.curvature(x + 0.01) - curve.curvature(x))
                <= 0.01 * curve.bound(3) + 1e-14);
      }
    }
  }

  @Test
  void aFalseHypothesisIsRefutedAndItsTrialReplays() {
    Problem noisy =
        Problem.additive(
            Objective.separable(Shape.LOG_COSH, 1, 2), new double[] {5}, Noise.pareto(2.5, 0.1));
    Plan boastful =
        Planner.of(Method.NSGD, Assumptions.of(2, 1e-3, 1e-3, 1), 0.05).withRates(50, 0.5, 1e-3);
    SharedRuns runs =
        SharedRuns.of(
            "too small a G",
            kernel ->
                new TheoremInstance(noisy, boastful).shipped(Constants.SHARP, bound -> bound));
    Claim claim =
        PaperTheorem.ofRuns(
            ClaimInfo.holds("wrong", ""), Method.NSGD, TheoremPart.MOMENTUM, Constants.SHARP, runs);
    CheckOptions all = CheckOptions.of(KERNEL, 1);
    for (CheckOptions options : List.of(all, all.replaying(1))) {
      ClaimResult result = claim.check(options);
      assertEquals(Verdict.REFUTED, result.verdict());
      assertEquals(1, result.counterexample().number());
    }
  }
}
