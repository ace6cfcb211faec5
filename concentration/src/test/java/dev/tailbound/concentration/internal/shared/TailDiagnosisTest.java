package dev.tailbound.concentration.internal.shared;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.concentration.TailIndex;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TailDiagnosisTest {
  /** Returns 0, 1, …, n. */
  private static double[] upTo(int n) {
    return IntStream.rangeClosed(0, n).asDoubleStream().toArray();
  }

  @Test
  void diagnosesAtTheTwoThirdsPower() {
    TailDiagnosis diagnosis = TailDiagnosis.of(upTo(1000)).orElseThrow();
    assertEquals(100, diagnosis.k());
    assertEquals(TailIndex.hill(upTo(1000), 100), diagnosis.index());
    // Tables give 156.432 as the 1% point of χ² with 200 degrees of freedom.
    assertEquals(156.432, 200 * diagnosis.lowerLimit() / diagnosis.index(), 5e-4);
    assertEquals(1, TailDiagnosis.of(upTo(3)).orElseThrow().k());
    assertTrue(TailDiagnosis.of(upTo(1)).isEmpty());
    assertEquals(0.3, TailDiagnosis.standardError(3, 100));
  }

  @Test
  void takesAMomentBelowTheIndex() {
    assertEquals(OptionalDouble.empty(), new TailDiagnosis(9, 1, 0).moment());
    assertEquals(OptionalDouble.of(1.25), new TailDiagnosis(9, 1.5, 0).moment());
    assertEquals(OptionalDouble.of(2), new TailDiagnosis(9, 7, 0).moment());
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
    assertEquals(5 * unit, SampleStatistics.momentBound(sample, 2));
    assertEquals(unit, SampleStatistics.threshold(sample, 3));
    assertEquals(0, SampleStatistics.momentBound(new double[2], 1.5));
  }
}
