package dev.tailbound.concentration.guarantee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.NewtonSchulz;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TwoNormsTest {
  private static final Space<double[]> SPACE = Space.doubles();

  private static Norm<double[]> spectral(int side, boolean quintic) {
    Norm<double[]> exact = Norm.spectral(SPACE, new MatrixShape(side, side));
    return quintic ? NewtonSchulz.muon().applyTo(exact) : exact;
  }

  private static Planner planner(double moment, int side, boolean quintic) {
    return Planner.of(
        Method.NSGD,
        Assumptions.of(moment, 1, 1, 1).clippedInL2(spectral(side, quintic), side * side, 1),
        0.05);
  }

  @ParameterizedTest
  @CsvSource({"2, 0, 5.896629365", "1.5, 0, 6.015065587", "2, 1e-5, 6.841251156"})
  void kHasItsReferenceValues(double moment, double share, double k) {
    Plan plan = planner(moment, 64, false).withGradientShare(share).withRates(1e8, 1e-5, 1e-7);
    assertEquals(k, plan.guarantee(Constants.SHARP).k(), 0.5e-9);
  }

  @ParameterizedTest
  @CsvSource({
    "2, 1, false, SHARP, 5.2e4", "2, 1, true, SHARP, 2.6e5", "2, 64, false, SHARP, 1.1e6",
        "2, 64, true, SHARP, 5.5e6",
    "2, 768, false, SHARP, 1.2e7", "2, 768, true, SHARP, 1.0e8", "1.5, 64, false, SHARP, 2.8e7",
        "1.5, 768, true, SHARP, 4.1e9",
    "2, 64, false, LOG_FREE, 6.7e4", "2, 64, true, LOG_FREE, 2.5e5",
        "2, 768, false, LOG_FREE, 8.0e5", "2, 768, true, LOG_FREE, 4.9e6"
  })
  void horizonsHaveTheirReferenceValues(
      double moment, int side, boolean quintic, Constants form, double steps) {
    double found = planner(moment, side, quintic).tunedHorizon(1, form);
    assertEquals(steps, new BigDecimal(found).round(new MathContext(2)).doubleValue());
  }

  @ParameterizedTest
  @CsvSource({
    "NSGD, 2, 1299, 0.1538",
    "NIGT, 2, 605, 0.0823",
    "NSGD, 1.5, 6597, 0.3220",
    "NIGT, 1.5, 2864, 0.2170"
  })
  void theLogFreeBoundHasItsReferenceValues(
      Method method, double moment, double from, double bound) {
    Planner planner =
        Planner.of(method, Assumptions.of(moment, 1, 1, 1).withHessianLipschitz(1), 0.05);
    assertEquals(from, planner.tunedHorizon(1, Constants.LOG_FREE));
    assertEquals(
        bound,
        planner.tuned(1e6, Constants.LOG_FREE).guarantee(Constants.LOG_FREE).averageGradientBound(),
        0.5e-4);
  }

  @Test
  void theLogFreeConstantServesOnlyThePlainAverageOverTheWholeRun() {
    Planner planner = planner(2, 2, false);
    Plan plain = planner.withRates(1e5, 1e-3, 1e-5);
    Guarantee free = plain.guarantee(Constants.LOG_FREE);
    assertTrue(
        free.averageGradientBound(1e5 - 1)
            > plain.guarantee(Constants.SHARP).averageGradientBound(1e5 - 1));
    for (Plan other :
        List.of(plain.withSchedule(t -> 0.5), planner.withNesterov().withRates(1e5, 1e-3, 1e-5))) {
      assertEquals(
          other.guarantee(Constants.SHARP).k(), other.guarantee(Constants.LOG_FREE).averageK());
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 1e6", "0.1, 1e6", "1e6, 100"})
  void noNeighbourBeatsTheTunedPlan(double decay, double steps) {
    Planner planner = planner(2, 3, true).withNesterov().withWeightDecay(decay);
    Plan best = planner.tuned(steps, Constants.SHARP);
    double least = best.guarantee(Constants.SHARP).stationarityBound();
    for (double a : new double[] {0.99, 1, 1.01}) {
      for (double e : new double[] {0.99, 1, 1.01}) {
        Plan near =
            planner.withRates(
                steps, Math.min(1, a * best.alpha()), Math.min(e * best.eta(), 1 / decay));
        assertTrue(near.guarantee(Constants.SHARP).stationarityBound() >= least, near.toString());
      }
    }
  }

  @Test
  void aLooseGIsLoweredToWhatSImplies() {
    Assumptions given = Assumptions.of(2, 100, 1, 1).clippedInL2(spectral(4, false), 16, 3);
    assertEquals(6, given.momentBound());
    assertEquals(1, given.chi());
  }

  @Test
  void whatIsNotProvedIsNotOffered() {
    Plan plan = planner(2, 2, true).withRates(1e6, 1e-4, 1e-6);
    assertThrows(IllegalArgumentException.class, () -> plan.guarantee(Constants.PAPER));
    assertTrue(plan.guarantee(Constants.SHARP).outputBound().isPresent());
    assertTrue(plan.withSchedule(t -> 1).guarantee(Constants.SHARP).outputBound().isEmpty());
    Guarantee decaying =
        plan.planner().withWeightDecay(0.1).withRates(1e6, 1e-4, 1e-6).guarantee(Constants.SHARP);
    assertEquals(Double.POSITIVE_INFINITY, decaying.averageGradientBound());
    assertEquals(Double.POSITIVE_INFINITY, decaying.descentThreshold());
    assertTrue(decaying.witnessBound().isEmpty());
    Planner nigt =
        Planner.of(Method.NIGT, Assumptions.of(2, 1, 1, 1).withHessianLipschitz(1), 0.05);
    assertThrows(IllegalArgumentException.class, nigt::withNesterov);
    assertThrows(IllegalArgumentException.class, () -> nigt.withWeightDecay(1));
    assertThrows(IllegalArgumentException.class, () -> nigt.plan(9, 1, 1).withSchedule(t -> 1));
    assertThrows(IllegalArgumentException.class, () -> plan.withSchedule(t -> 1.5));
    assertThrows(IllegalArgumentException.class, () -> plan.withSchedule(t -> 0));
    assertThrows(
        IllegalArgumentException.class,
        () -> plan.planner().withRates(1e10, 1, 1).withSchedule(t -> 1));
  }

  @Test
  void aPlanStartsOnlyWhereItsAssumptionsCanHold() {
    Plan plan = planner(2, 2, true).withWeightDecay(1).withRates(100, 0.1, 0.01);
    assertEquals(0, plan.start(spectral(2, true), new double[] {1.2, 0, 0, 0}).steps());
    assertThrows(
        IllegalArgumentException.class,
        () -> plan.start(spectral(2, true), new double[] {1.21, 0, 0, 0}));
    assertThrows(
        IllegalArgumentException.class, () -> plan.start(spectral(3, true), new double[9]));
    assertThrows(
        IllegalArgumentException.class, () -> plan.start(spectral(2, false), new double[4]));
    assertThrows(IllegalArgumentException.class, () -> plan.planner().withRates(100, 0.1, 1.01));
  }

  @Test
  void nesterovsShareIsAlpha() {
    assertEquals(1e-3, planner(2, 2, false).withNesterov().withRates(9, 1e-3, 1).gradientShare());
  }

  @Test
  void aSchedulesBoundAtAStepIgnoresTheLaterRates() {
    Plan plan = planner(2, 2, false).withRates(100, 0.1, 0.01);
    Guarantee halting = plan.withSchedule(t -> t <= 5 || t > 40 ? 0 : 1).guarantee(Constants.SHARP);
    Guarantee going = plan.withSchedule(t -> t <= 5 ? 0 : 1).guarantee(Constants.SHARP);
    assertEquals(halting.averageGradientBound(), going.averageGradientBound(40));
    assertEquals(Double.POSITIVE_INFINITY, going.averageGradientBound(5));
  }
}
