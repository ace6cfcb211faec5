package dev.tailbound.concentration.guarantee;

import static dev.tailbound.concentration.guarantee.Constants.SHARP;
import static dev.tailbound.concentration.guarantee.Examples.assertClose;
import static dev.tailbound.concentration.guarantee.Examples.assertRefused;
import static dev.tailbound.concentration.guarantee.Examples.unit;
import static dev.tailbound.concentration.guarantee.Method.NIGT;
import static dev.tailbound.concentration.guarantee.Method.NSGD;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.MathContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HorizonTest {
  /** Each row is for G = L = ρ = Δ = C = 1 and δ = 0.05, to two digits. */
  @ParameterizedTest
  @CsvSource({
    "2, PAPER, 1.8e11, 3.5e7, 4.5e9, 7.1e9, 5.7e14",
    "1.5, PAPER, 3.4e14, 6.7e10, 7.5e12, 6.1e12, 8.3e18",
    "2, SHARP_TAIL, 2.8e5, 5.2e4, 4.7e4, 8.1e3, 8.7e8",
    "1.5, SHARP_TAIL, 1.2e7, 2.8e6, 1.9e6, 1.3e5, 3.5e11"
  })
  void reproducesTheTableOfHorizons(
      double p,
      Constants constants,
      double theorem2,
      double tuned,
      double theorem5,
      double level,
      double threshold) {
    Planner first = unit(NSGD, p);
    assertEquals(theorem2, twoDigits(first.horizon(1, constants, 1, 1)));
    assertEquals(tuned, twoDigits(first.tunedHorizon(1, constants)));
    assertEquals(theorem5, twoDigits(unit(NIGT, p).horizon(1, constants, 1, 1)));
    assertEquals(
        level,
        twoDigits(Horizon.of(1, t -> first.plan(t, 1, 1).guarantee(constants).errorLevel())));
    assertEquals(
        threshold,
        twoDigits(Horizon.of(1, t -> first.plan(t, 1, 1).guarantee(constants).descentThreshold())));
  }

  private static double twoDigits(double value) {
    return new BigDecimal(value).round(new MathContext(2)).doubleValue();
  }

  @Test
  void findsTheVeryFirstStepBelowTheTarget() {
    for (int last = 0; last < 70; last++) {
      double target = 1 / (last + 1.0);
      assertEquals(last + 1, Horizon.of(target, t -> 1 / (t + 1)));
    }
    assertEquals(Double.POSITIVE_INFINITY, Horizon.of(1, t -> 1));
    assertEquals(Double.POSITIVE_INFINITY, Horizon.of(1, t -> Double.NaN));
    assertClose(1e60, Horizon.of(1e-30, t -> 1 / Math.sqrt(t)));
    assertRefused("target", () -> Horizon.of(0, t -> t));
  }

  @Test
  void ignoresAnEarlyDipBelowTheTarget() {
    assertEquals(1001, Horizon.of(1, t -> t < 10 || t > 1000 ? 0 : 2));
  }

  @Test
  void waitsUntilAlphaIsAtMostOne() {
    assertEquals(100, unit(NSGD, 2).horizon(1e9, SHARP, 10, 1));
  }
}
