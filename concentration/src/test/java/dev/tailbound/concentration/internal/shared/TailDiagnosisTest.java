package dev.tailbound.concentration.internal.shared;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.concentration.TailIndex;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TailDiagnosisTest {
  /** Returns 0, 1, …, n. */
  private static double[] upTo(int n) {
    return IntStream.rangeClosed(0, n).asDoubleStream().toArray();
  }

  @Test
  void diagnosesAtTheTwoThirdsPower() {
    double[] sample = IntStream.rangeClosed(1, 1000).mapToDouble(i -> 1000.0 / i).toArray();
    TailDiagnosis diagnosis = TailDiagnosis.of(sample).orElseThrow();
    assertEquals(100, diagnosis.k());
    // The two sum the same 100 logarithms, each below 7, in another order.
    assertEquals(TailIndex.hill(sample, 100), diagnosis.index(), 100 * 7 * 0x1p-52);
    // Tables give 156.432 as the 1% point of χ² with 200 degrees of freedom.
    assertEquals(156.432, 200 * diagnosis.lowerLimit() / diagnosis.index(), 5e-4);
    assertEquals(1, TailDiagnosis.of(upTo(3)).orElseThrow().k());
    assertTrue(TailDiagnosis.of(upTo(1)).isEmpty());
    assertEquals(0.3, TailDiagnosis.standardError(3, 100));
  }

  /** Returns n evenly spaced quantiles of a Pareto law, each passed through the function. */
  private static TailDiagnosis pareto(int n, double index, DoubleUnaryOperator recorded) {
    return of(n, i -> recorded.applyAsDouble(Math.pow(n / (i + 0.5), 1 / index)));
  }

  private static TailDiagnosis of(int n, IntToDoubleFunction value) {
    return TailDiagnosis.of(IntStream.range(0, n).mapToDouble(value).toArray()).orElseThrow();
  }

  private static void assertNear(double index, TailDiagnosis found) {
    assertEquals(index, found.index(), TailDiagnosis.standardError(index, found.k()));
  }

  @Test
  void tiesAreSpreadOutAndReportedOnlyWhenTheyMatter() {
    TailDiagnosis coarse = pareto(500, 2, Math::floor);
    assertNear(2, coarse);
    assertTrue(coarse.tied());
    TailDiagnosis fine = pareto(500, 2, x -> Math.rint(100 * x));
    assertNear(2, fine);
    assertFalse(fine.tied());
    assertEquals(0, coarse.capped() + fine.capped());
  }

  @Test
  void valuesAtACapCountAsCensored() {
    TailDiagnosis found = pareto(300, 1.5, x -> Math.min(x, 5));
    assertEquals(27, found.capped());
    assertNear(1.5, found);
    TailDiagnosis low = pareto(300, 1.5, x -> Math.min(x, 2.5));
    assertEquals(low.capped() + 10, low.k());
    assertNear(1.5, low);
  }

  @Test
  void theIndexIsTakenWhereThePlotIsLevel() {
    TailDiagnosis found = of(8000, i -> Math.pow(100 / (i + 0.5), i < 100 ? 0.5 : 1 / 0.7));
    assertEquals(100, found.k(), 1);
    assertNear(2, found);
    assertTrue(found.level());
  }

  @Test
  void aFewValuesFarAboveTheRestLeaveNoLevelStretch() {
    assertFalse(of(1000, i -> Math.sqrt(1000 / (i + 0.5)) * (i < 7 ? 1e4 : 1)).level());
  }

  @Test
  void theUnseenMeanIsThatOfAParetoTailAtTheLowerLimit() {
    // Of 900 draws of index 2, one passes 30, and the integral of x^−2 from there is 1/30.
    assertEquals(1.0 / 30, new TailDiagnosis(9, 10, 3, 2, 0, false, true).unseenMean(900), 1e-16);
    assertEquals(
        Double.POSITIVE_INFINITY, new TailDiagnosis(9, 10, 3, 1, 0, false, true).unseenMean(900));
  }

  @Test
  void takesAMomentBelowTheIndex() {
    assertEquals(OptionalDouble.empty(), new TailDiagnosis(9, 1, 1, 0, 0, false, true).moment());
    assertEquals(OptionalDouble.of(1.25), new TailDiagnosis(9, 1, 1.5, 0, 0, false, true).moment());
    assertEquals(OptionalDouble.of(2), new TailDiagnosis(9, 1, 7, 0, 0, false, true).moment());
  }

  @Test
  void spansTheUpperHalfOfTheSample() {
    assertArrayEquals(new int[] {1, 2, 5, 10, 20, 50}, TailDiagnosis.usualKs(upTo(199)));
    assertArrayEquals(new int[] {10, 20, 50, 100}, TailDiagnosis.usualKs(upTo(200)));
  }

  @Test
  void statisticsSurviveHugeValues() {
    double unit = 0x1p1021;
    double[] sample = {7 * unit, -unit, 5 * unit, 5 * unit};
    assertEquals(4 * unit, SampleStatistics.mean(sample));
    assertEquals(5 * unit, SampleStatistics.median(sample));
    assertEquals(5 * unit, SampleStatistics.momentBound(sample, 2));
    assertEquals(unit, SampleStatistics.threshold(sample, 3));
    assertEquals(0, SampleStatistics.momentBound(new double[2], 1.5));
  }
}
