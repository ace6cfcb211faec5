package dev.tailbound.concentration.guarantee;

import static dev.tailbound.concentration.guarantee.Constants.PAPER;
import static dev.tailbound.concentration.guarantee.Constants.SHARP;
import static dev.tailbound.concentration.guarantee.Constants.SHARP_TAIL;
import static dev.tailbound.concentration.guarantee.Examples.assertClose;
import static dev.tailbound.concentration.guarantee.Examples.assertRefused;
import static dev.tailbound.concentration.guarantee.Examples.general;
import static dev.tailbound.concentration.guarantee.Examples.lp;
import static dev.tailbound.concentration.guarantee.Examples.unit;
import static dev.tailbound.concentration.guarantee.Method.NIGT;
import static dev.tailbound.concentration.guarantee.Method.NSGD;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GuaranteeTest {
  /** The reference values are from 40-digit arithmetic. */
  @ParameterizedTest
  @CsvSource({
    "NSGD, PAPER, 1.75, 1.5, 0.01, 1e+12, 1e-09, 1e-10, "
        + "700.356655316873, 0.2, 0.491942725105111, 1808005270.32237, "
        + "1.05988545030422, 5.90331270146133, 2.04333153034737, 6.88719815167155",
    "NSGD, PAPER, 1.5, 1.125, 0.25, 100, 0.25, 0.5, "
        + "598.331382711444, 4, 1134.77545583628, 0, "
        + "2270.37091167256, 13618.3054700354, 4539.74182334512, 15887.8563817079",
    "NSGD, SHARP, 1.75, 1.5, 0.01, 1e+12, 1e-09, 1e-10, "
        + "22.7560202288708, 0.1999999998, 0.209485816073364, 2661711534.28715, "
        + "0.494971632240728, 0.837943264493456, 0.916136526904162, 1.25691489664018",
    "NSGD, SHARP, 1.5, 1.125, 0.25, 100, 0.25, 0.5, "
        + "19.1327695439441, 3, 39.158668636804, 0, "
        + "79.1373372736079, 157.634674547216, 157.274674547216, 235.952011820824",
    "NIGT, PAPER, 1.75, 1.5, 0.01, 1e+12, 1e-09, 1e-10, "
        + "367.008619411026, 0.05, 0.202987046920318, 2693225398.91859, "
        + "0.481974093934635, 2.43584456324381, 0.890238718019732, 2.84181865708445",
    "NIGT, PAPER, 1.5, 1.125, 0.25, 100, 0.25, 0.5, "
        + "102.026004207117, 20, 212.817065505815, 0, "
        + "426.454131011629, 2554.80478606978, 851.908262023259, 2980.43891708141",
    "NIGT, SHARP, 1.75, 1.5, 0.01, 1e+12, 1e-09, 1e-10, "
        + "22.7560202288708, 0.024999999975, 0.034485816248364, 4465819451.38309, "
        + "0.144971632590728, 0.137943265193456, 0.221714832140013, 0.221714832140013",
    "NIGT, SHARP, 1.5, 1.125, 0.25, 100, 0.25, 0.5, "
        + "19.1327695439441, 7.5, 43.658668636804, 0, "
        + "88.1373372736079, 175.634674547216, 175.274674547216, 262.952011820824",
  })
  void matchesReferenceValues(
      Method method,
      Constants constants,
      double p,
      double a,
      double delta,
      double steps,
      double alpha,
      double eta,
      double k,
      double drift,
      double level,
      double burnIn,
      double average,
      double threshold,
      double output,
      double witness) {
    Plan plan = Planner.of(method, general(p, a), delta).withRates(steps, alpha, eta);
    Guarantee guarantee = plan.guarantee(constants);
    assertClose(k, guarantee.k());
    assertClose(drift, guarantee.drift());
    assertClose(level, guarantee.errorLevel());
    assertClose(burnIn, guarantee.burnIn());
    assertEquals(Math.max(1, Math.ceil(burnIn)), guarantee.firstStep());
    assertClose(average, guarantee.averageGradientBound());
    assertEquals(average < 3, guarantee.informative());
    assertClose(2 * level, guarantee.momentumErrorBound());
    assertClose(threshold, guarantee.descentThreshold());
    assertClose(threshold + 2 * level, guarantee.smallMomentumBound());
    assertClose(output, guarantee.outputBound().orElseThrow());
    assertClose(witness, guarantee.witnessBound().orElseThrow());
    assertEquals(plan, guarantee.plan());
  }

  @ParameterizedTest
  @CsvSource({"1, 197.0, 10.45", "2, 383.1, 14.64", "4, 751.3, 23.01", "10, 1845.5, 32.74"})
  void reproducesTheTableOfK(double c, double paper, double sharp) {
    Assumptions given = Assumptions.of(2, 1, 1, 1).in(lp(1 + 1 / c));
    Plan plan = Planner.of(NSGD, given, 0.05).plan(1e6, 1, 1);
    assertEquals(paper, plan.guarantee(PAPER).k(), 0.05);
    assertEquals(sharp, plan.guarantee(SHARP).k(), 0.005);
  }

  @Test
  void theMiddleFormTakesTheSharpKAndThePapersDriftAndThreshold() {
    Plan plan = Planner.of(NIGT, general(1.5, 1.5), 0.1).withRates(1000, 0.25, 0.125);
    Guarantee middle = plan.guarantee(SHARP_TAIL);
    assertEquals(plan.guarantee(SHARP).k(), middle.k());
    assertEquals(plan.guarantee(PAPER).drift(), middle.drift());
    assertClose(12 * middle.errorLevel() + 0.25, middle.descentThreshold());
  }

  @ParameterizedTest
  @EnumSource(Method.class)
  void zIsThePapers(Method method) {
    Guarantee paper = Planner.of(method, general(1.5, 2), 0.1).plan(1e6, 8, 3).guarantee(PAPER);
    double drift = method == NSGD ? 2 * 3 / 8.0 : 5 * 9 / 64.0;
    assertClose(drift + 3 * paper.k() * 2, paper.z());
  }

  @Test
  void boundsEveryPrefixOfTheRun() {
    Guarantee sharp = Planner.of(NSGD, general(2, 2), 0.1).withRates(8, 0.25, 0.5).guarantee(SHARP);
    double level = sharp.errorLevel();
    assertClose(7 + 0.5 + 9 + 2 * level, sharp.averageGradientBound(2));
    assertClose(0.75 * 3 + level, sharp.momentumErrorBound(1));
    assertClose(Math.pow(0.75, 8) * 3 + level, sharp.momentumErrorBound(8));
    assertRefused("from 1 to T", () -> sharp.averageGradientBound(9));
    assertRefused("from 1 to T", () -> sharp.momentumErrorBound(0));
  }

  @Test
  void promisesDescentFromTheThresholdOn() {
    Plan plan = Planner.of(NSGD, general(2, 2), 0.1).withRates(8, 0.25, 0.5);
    Guarantee sharp = plan.guarantee(SHARP);
    Guarantee paper = plan.guarantee(PAPER);
    double threshold = sharp.descentThreshold();
    assertClose(threshold / 4, sharp.descent(threshold));
    assertClose(2500 + 2 * paper.errorLevel(), paper.descent(1e4));
    assertRefused("threshold", () -> sharp.descent(Math.nextDown(threshold)));
  }

  @Test
  void hasAnOutputExactlyWhenTheBurnInEndsInTime() {
    int applicable = 0;
    for (int steps = 29_000; steps < 32_000; steps++) {
      Guarantee sharp = unit(NSGD, 2).withRates(steps, 8e-5, 1e-7).guarantee(SHARP);
      assertEquals(sharp.firstStep() <= steps, sharp.outputBound().isPresent());
      assertEquals(sharp.firstStep() <= steps, sharp.witnessBound().isPresent());
      applicable += sharp.outputBound().isPresent() ? 1 : 0;
    }
    assertTrue(applicable > 0 && applicable < 3000, "the range must span the edge: " + applicable);
  }
}
