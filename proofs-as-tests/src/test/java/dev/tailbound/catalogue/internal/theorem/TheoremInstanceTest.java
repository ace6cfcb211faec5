package dev.tailbound.catalogue.internal.theorem;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.CheckOptions;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Shape;
import dev.tailbound.proofs.TheoremPart;
import dev.tailbound.proofs.Verdict;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import dev.tailbound.proofs.internal.shared.experiment.TheoremExperiment;
import java.util.List;
import java.util.OptionalInt;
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
    assertInformative(TheoremInstance.heavy(method, KERNEL), Constants.SHARP);
    assertInformative(TheoremInstance.terrace(method, KERNEL), Constants.SHARP);
  }

  private static void assertInformative(TheoremInstance instance, Constants constants) {
    for (TheoremPart part : TheoremPart.values()) {
      assertTrue(
          Variant.AS_PLANNED.on(instance).statement(part, constants).informative(),
          instance.name() + ", " + part);
    }
  }

  @ParameterizedTest
  @EnumSource(Method.class)
  void onTheTerraceTheWitnessIsNotTheLastIterate(Method method) {
    TheoremExperiment experiment = Variant.AS_PLANNED.on(TheoremInstance.terrace(method, KERNEL));
    Statement corollary = experiment.statement(TheoremPart.WITNESS, Constants.SHARP);
    Summary summary = Summary.of(experiment, 1, 0, 1);
    assertTrue(summary.get(TheoremExperiment.earlierWitnesses(corollary)).max() > 1000);
    assertEquals(0, summary.get(corollary.failures()).count());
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
    TheoremInstance honest = TheoremInstance.spikes(Method.NSGD, Constants.SHARP, KERNEL);
    Problem noisy =
        Problem.additive(
            Objective.separable(Shape.LOG_COSH, 1, 2), new double[] {5}, Noise.pareto(2.5, 0.1));
    Plan boastful =
        Planner.of(Method.NSGD, Assumptions.of(2, 1e-3, 1e-3, 1), 0.05).withRates(50, 0.5, 1e-3);
    TheoremInstance wrong =
        new TheoremInstance("too small a G", noisy, boastful, honest.trials(), true);
    CheckOptions all = CheckOptions.of(KERNEL, 1);
    CheckOptions one = new CheckOptions(KERNEL, 1, OptionalInt.empty(), OptionalInt.of(1), false);
    for (CheckOptions options : List.of(all, one)) {
      OldSharedRuns runs = new OldSharedRuns();
      OldFindings findings =
          new OldFindings(
              new SharpTheorem(Method.NSGD, TheoremPart.MOMENTUM, runs).info(),
              TheoremPart.MOMENTUM,
              Constants.SHARP,
              runs,
              options);
      findings.sample(wrong);
      assertEquals(Verdict.REFUTED, findings.result().verdict());
      assertTrue(findings.result().counterexample().replay().contains("--case 1 "));
    }
  }
}
