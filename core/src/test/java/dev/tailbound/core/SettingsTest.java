package dev.tailbound.core;

import static dev.tailbound.core.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.core.internal.common.Require;
import java.util.OptionalDouble;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Schedules, settings and their guards. */
class SettingsTest {
  private static final Schedule ONE = Schedule.constant(1);
  private static final double NAN = Double.NaN;
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  @Test
  void schedulesGiveTheirDocumentedRates() {
    Schedule two = Schedule.constant(2);
    assertRates(ONE.warmUp(4), 0.25, 0.5, 0.75, 1, 1);
    assertRates(ONE.burnIn(2), 0, 0, 1);
    assertRates(two.polynomialDecay(0, 4, 2), 1.125, 0.5, 0.125, 0, 0);
    assertRates(two.warmUp(2).polynomialDecay(2, 8, 1), 1, 2, 1.25, 1, 0.75, 0.5, 0.25, 0, 0);
    assertRates(two.burnIn(2).polynomialDecay(2, 4, 0.5), 0, 0, 1, 0, 0);
  }

  @Test
  void aWarmUpMayLastToTheHorizon() {
    assertRates(ONE.warmUp(4).polynomialDecay(4, 4, 0.5), 0.25, 0.5, 0.75, 1, 0, 0);
  }

  @Test
  void onlyAConstantScheduleSaysThatItIsOne() {
    assertEquals(OptionalDouble.of(1), ONE.warmUp(0).burnIn(0).constantRate());
    assertEquals(OptionalDouble.empty(), ONE.warmUp(2).constantRate());
    assertEquals(OptionalDouble.empty(), ONE.burnIn(1).constantRate());
  }

  @Test
  void badSchedulesAreRefused() {
    for (double eta : new double[] {-1, NAN, INFINITY}) {
      assertRefused("eta must be finite and at least 0", () -> Schedule.constant(eta));
    }
    assertRefused("warm-up", () -> ONE.warmUp(-1));
    assertRefused("burn-in", () -> ONE.burnIn(-1));
    assertRefused("start of the decay", () -> ONE.polynomialDecay(-1, 4, 1));
    assertRefused("horizon must be at least 5", () -> ONE.polynomialDecay(5, 4, 1));
    assertRefused("horizon must be at least 1", () -> ONE.polynomialDecay(0, 0, 1));
    for (double power : new double[] {0, NAN, INFINITY}) {
      assertRefused("power", () -> ONE.polynomialDecay(0, 4, power));
    }
  }

  @Test
  void badSettingsAreRefused() {
    for (double bad : new double[] {0, -1, NAN}) {
      assertRefused("tau must be positive, but is " + bad, () -> Settings.ofBeta(ONE, 0.5, bad));
      assertRefused("alpha must be in (0, 1]", () -> Settings.ofAlpha(ONE, bad, 1));
      assertRefused("epsilon", () -> Adam.of(Space.floats(), ONE, 0.9, 0.9, bad));
    }
    assertRefused("alpha", () -> Settings.ofAlpha(ONE, 1.01, 1));
    for (double bad : new double[] {1, -0.1, NAN}) {
      assertRefused("beta must be in [0, 1)", () -> Settings.ofBeta(ONE, bad, 1));
      assertRefused("beta1", () -> Adam.of(Space.floats(), ONE, bad, 0.9, 1));
      assertRefused("beta2", () -> Adam.of(Space.floats(), ONE, 0.9, bad, 1));
    }
    for (double bad : new double[] {1, 2.1, NAN}) {
      assertRefused("exponent must be in (1, 2]", () -> new Smoothness(bad, 1));
    }
    for (double bad : new double[] {0.99, INFINITY, NAN}) {
      assertRefused("constant", () -> new Smoothness(2, bad));
    }
  }

  @Test
  void settingsShowWhatTheyHold() {
    Settings settings = Settings.ofBeta(ONE.warmUp(2), 0.75, 3);
    assertEquals(0.75, settings.beta());
    assertEquals("eta_1 = 0.5, alpha = 0.25, tau = 3.0", settings.toString());
  }

  @Test
  void guardsPassGoodValuesOn() {
    assertEquals(2, Require.positive("x", 2));
    assertEquals(2, Require.nonNegative("x", 2));
    assertEquals(-2, Require.finite("x", -2));
    assertEquals(2, Require.exponent("x", 2));
    assertEquals(2, Require.atLeast("x", 2, 2));
    assertEquals(0.5, Require.probability("x", 0.5));
    assertRefused("x must be finite", () -> Require.finite("x", INFINITY));
    for (double bad : new double[] {0, 1, NAN}) {
      assertRefused("x must be in (0, 1)", () -> Require.probability("x", bad));
    }
  }

  private static void assertRates(Schedule schedule, double... rates) {
    assertArrayEquals(
        rates, LongStream.rangeClosed(1, rates.length).mapToDouble(schedule::rate).toArray());
  }
}
