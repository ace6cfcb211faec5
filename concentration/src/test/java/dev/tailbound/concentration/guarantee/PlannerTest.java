package dev.tailbound.concentration.guarantee;

import static dev.tailbound.concentration.guarantee.Constants.SHARP;
import static dev.tailbound.concentration.guarantee.Examples.assertClose;
import static dev.tailbound.concentration.guarantee.Examples.assertRefused;
import static dev.tailbound.concentration.guarantee.Examples.general;
import static dev.tailbound.concentration.guarantee.Examples.lp;
import static dev.tailbound.concentration.guarantee.Examples.unit;
import static dev.tailbound.concentration.guarantee.Method.NIGT;
import static dev.tailbound.concentration.guarantee.Method.NSGD;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PlannerTest {
  @Test
  void followsThePapersSchedules() {
    Plan first = Planner.of(NSGD, general(1.5, 2), 0.1).plan(1e5, 8, 3);
    assertClose(8e-3, first.alpha());
    assertClose(0.992, first.beta());
    assertClose(3e-4, first.eta());
    assertClose(75, first.tau());
    assertClose(8, first.b());
    assertClose(3, first.s());
    assertEquals(1e5, first.steps());
    Plan second = Planner.of(NIGT, general(1.5, 2), 0.1).plan(1e9, 8, 3);
    assertClose(8e-6, second.alpha());
    assertClose(3e-7, second.eta());
    assertClose(0.2, NSGD.rate(1.5));
    assertClose(2 / 9.0, NIGT.rate(1.5));
    assertEquals(
        "nigt, T = 8.0, alpha = 0.5, eta = 2.0, delta = 0.1, p = 1.5, G = 3.0, L = 2.0, rho = 5.0, gap = 7.0, C = 1.0",
        second.planner().withRates(8, 0.5, 2).toString());
  }

  @ParameterizedTest
  @EnumSource(Method.class)
  void noOtherSettingsBeatTheTunedOnes(Method method) {
    for (Constants constants : Constants.values()) {
      for (double steps : new double[] {1, 30, 1e6, 1e40}) {
        for (double rho : new double[] {0, 1e-3, 5, 1e6}) {
          assertBest(
              Planner.of(method, general(1.7, 1.5).withHessianLipschitz(rho), 0.1),
              steps,
              constants);
        }
      }
    }
  }

  private static void assertBest(Planner planner, double steps, Constants constants) {
    Plan best = planner.tuned(steps, constants);
    double bound = best.guarantee(constants).averageGradientBound();
    double[] factors = {1e-6, 1e-3, 0.1, 0.9999, 1, 1.0001, 10, 1e3, 1e6};
    for (double a : factors) {
      for (double e : factors) {
        Plan other = planner.withRates(steps, Math.min(1, a * best.alpha()), e * best.eta());
        assertTrue(
            bound <= other.guarantee(constants).averageGradientBound() * (1 + 1e-14),
            other::toString);
      }
    }
  }

  @Test
  void dropsTheMomentumWhereDriftCostsMost() {
    Assumptions nearlyExact = Assumptions.of(2, 1e-9, 2, 7);
    Plan plan = Planner.of(NSGD, nearlyExact, 0.1).tuned(700, SHARP);
    assertEquals(1, plan.alpha());
    assertClose(0.1, plan.eta());
  }

  @ParameterizedTest
  @CsvSource({"NSGD, 1.836256033, 1.236995605", "NIGT, 1.714148451, 1.297171781"})
  void startsItsOwnAlgorithm(Method method, double x, double y) {
    Assumptions given = Assumptions.of(2, 5 * Math.sqrt(0.5), 2, 1).withHessianLipschitz(0);
    MomentumRun<double[]> run =
        Planner.of(method, given, 0.1).withRates(3, 0.5, 1).start(lp(2), new double[] {3, 4});
    for (int t = 0; t < 3; t++) {
      run.step(new double[] {run.query()[0], 2 * run.query()[1]});
    }
    assertArrayEquals(new double[] {x, y}, run.iterate(), 1e-9);
  }

  @Test
  void takesSettingsOnlyIfTheTheoremsCoverThem() {
    Planner planner = unit(NSGD, 2);
    Plan plan = planner.withSettings(100, Settings.ofAlpha(Schedule.constant(0.5), 0.25, 2.000001));
    assertEquals(0.5, plan.eta());
    assertEquals(0.25, plan.alpha());
    assertRefused(
        "tau",
        () -> planner.withSettings(100, Settings.ofAlpha(Schedule.constant(0.5), 0.25, 1.999)));
    assertRefused(
        "constant eta",
        () ->
            planner.withSettings(100, Settings.ofAlpha(Schedule.constant(0.5).warmUp(3), 0.25, 2)));
  }

  @Test
  void refusesNormsThatNoTheoremCovers() {
    Assumptions given = Assumptions.of(2, 1, 1, 1);
    assertRefused("only with the exponent 1.5", () -> given.in(lp(3)));
    assertRefused("not smooth", () -> given.in(lp(1)));
    assertRefused("not smooth", () -> given.in(lp(Double.POSITIVE_INFINITY)));
    assertRefused("C", () -> unit(NSGD, 2).plan(9, 1, 1).start(lp(1.5), new double[1]));
  }

  @Test
  void refusesNumbersOutsideTheirRanges() {
    Planner planner = unit(NSGD, 2);
    assertRefused("moment", () -> Assumptions.of(1, 1, 1, 1));
    assertRefused("G", () -> Assumptions.of(2, Double.NaN, 1, 1));
    assertRefused("L", () -> Assumptions.of(2, 1, 0, 1));
    assertRefused("gap", () -> Assumptions.of(2, 1, 1, -1));
    assertRefused("rho", () -> general(2, 2).withHessianLipschitz(Double.NaN));
    assertRefused("rho", () -> Planner.of(NIGT, Assumptions.of(2, 1, 1, 1), 0.1));
    assertRefused("delta", () -> Planner.of(NSGD, general(2, 2), 1));
    assertRefused("at most 10.0", () -> planner.plan(100, 11, 1));
    assertRefused("b must", () -> planner.plan(100, 0, 1));
    assertRefused("s must", () -> planner.plan(100, 1, 0));
    assertRefused("alpha", () -> planner.withRates(100, 0, 1));
    assertRefused("alpha", () -> planner.withRates(100, 1.5, 1));
    assertRefused("eta", () -> planner.withRates(100, 1, 0));
    assertRefused(
        "overflows", () -> Planner.of(NSGD, Assumptions.of(2, 1e308, 1, 1), 0.1).tuned(9, SHARP));
    for (double steps : new double[] {0, 1.5, 1e101, Double.NaN}) {
      assertRefused("steps", () -> planner.tuned(steps, SHARP));
    }
  }
}
