package dev.tailbound.concentration.guarantee;

import static dev.tailbound.concentration.guarantee.Constants.SHARP;
import static dev.tailbound.concentration.guarantee.Examples.assertRefused;
import static dev.tailbound.concentration.guarantee.Examples.general;
import static dev.tailbound.concentration.guarantee.Examples.lp;
import static dev.tailbound.concentration.guarantee.Examples.unit;
import static dev.tailbound.concentration.guarantee.Method.NIGT;
import static dev.tailbound.concentration.guarantee.Method.NSGD;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.NonFiniteGradientException;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class SmallestMomentumTest {
  @Test
  void answersWithTheEarliestIterateOfSmallestMomentum() {
    // With α = 1 the momentum is the gradient, and the burn-in is empty.
    Guarantee guarantee = Planner.of(NSGD, general(2, 2), 0.1).withRates(5, 1, 1).guarantee(SHARP);
    SmallestMomentum<double[]> run = SmallestMomentum.start(guarantee, lp(2), new double[] {10});
    double[] gradients = {2, 3, 1, 1, 2};
    double[] answers = {10, 10, 8, 8, 8};
    for (int t = 0; t < gradients.length; t++) {
      assertEquals(10 - t, run.query()[0]);
      assertThrows(NonFiniteGradientException.class, () -> run.step(new double[] {Double.NaN}));
      run.step(new double[] {gradients[t]});
      assertEquals(answers[t], run.iterate()[0]);
    }
    assertEquals(OptionalLong.of(3), run.chosenStep());
  }

  @Test
  void passesOverTheSmallMomentaOfTheBurnIn() {
    Guarantee guarantee = unit(NIGT, 2).withRates(5000, 1e-3, 1e-5).guarantee(SHARP);
    long first = (long) guarantee.firstStep();
    SmallestMomentum<double[]> run = SmallestMomentum.start(guarantee, lp(2), new double[1]);
    for (long t = 1; t <= first + 10; t++) {
      run.step(new double[] {1});
      assertEquals(t < first ? OptionalLong.empty() : OptionalLong.of(first), run.chosenStep());
      assertEquals(-1e-5 * (t < first ? t : first - 1), run.iterate()[0], 1e-12);
    }
    assertTrue(first > 100);
  }

  @Test
  void refusesARunThatEndsWithinItsBurnIn() {
    Guarantee guarantee = unit(NSGD, 2).withRates(10, 1e-6, 1e-9).guarantee(SHARP);
    assertRefused("outlasts", () -> SmallestMomentum.start(guarantee, lp(2), new double[1]));
  }
}
