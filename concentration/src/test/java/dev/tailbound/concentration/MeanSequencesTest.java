package dev.tailbound.concentration;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeanSequencesTest {
  private static final Norm<double[]> L2 = Norm.euclidean(Space.doubles());

  /** Feeds the values centre ± unit in turn. */
  private static CatoniMean catoni(double moment, int count, double centre, double unit) {
    CatoniMean mean = CatoniMean.of(moment, unit);
    for (int t = 0; t < count; t++) {
      mean.add(t % 2 == 0 ? centre - unit : centre + unit);
    }
    return mean;
  }

  @ParameterizedTest
  @CsvSource({"0,1", "100,1", "0,1e-300", "1e300,1e299", "0,1e308"})
  void catonisRadiusIsNearlyThatOfAGaussianAtAnyPlaceAndScale(double centre, double unit) {
    CatoniMean.Interval interval = catoni(2, 1000, centre, unit).interval(0.05);
    // ψ′ is at least 1 − x²/2, and x² is about 2·log(2/δ)/n = 0.0074.
    double gaussian = Math.sqrt(2 * Math.log(40) / 1000);
    assertTrue(
        interval.radius() / unit >= gaussian && interval.radius() / unit <= gaussian * 1.004);
    assertEquals(centre, interval.centre(), 1e-12 * unit);
  }

  @Test
  void bothSequencesKeepShrinkingToTenMillionSamples() {
    int count = 10_000_000;
    ClippedMeanSequence<double[]> clipped =
        ClippedMeanSequence.around(L2, new double[] {100}, 2, 1, 0.05);
    for (int t = 0; t < count; t++) {
      clipped.add(new double[] {t % 2 == 0 ? 99 : 101});
    }
    assertEquals(0.00275, clipped.radius(), 5e-5);
    assertEquals(100, clipped.mean()[0], clipped.radius());
    assertEquals(0.00143, catoni(2, count, 100, 1).uniformInterval(0.05).radius(), 5e-6);
  }

  /** The law is Pareto of index 1.8: its mean is 2.25, and E X^1.5 = 6. */
  @ParameterizedTest
  @ValueSource(doubles = {2, 1.5, 3})
  void anInfiniteVarianceIsCoveredInEveryNorm(double primalExponent) {
    SplittableRandom random = new SplittableRandom(1);
    double g = Math.pow(6, 1 / 1.5);
    ClippedMeanSequence<float[]> clipped =
        ClippedMeanSequence.around(
            Norm.lp(Space.floats(), primalExponent), new float[2], 1.5, g, 1e-6);
    CatoniMean catoni = CatoniMean.of(1.5, g);
    double early = 0;
    for (int t = 1; t <= 100_000; t++) {
      double x = Math.pow(1 - random.nextDouble(), -1 / 1.8);
      catoni.add(x);
      clipped.add(new float[] {(float) x, 0});
      assertEquals(2.25, clipped.mean()[0], clipped.radius());
      early = t == 100 ? clipped.radius() : early;
    }
    assertTrue(clipped.radius() < early / 5);
    CatoniMean.Interval interval = catoni.uniformInterval(1e-6);
    assertEquals(2.25, interval.centre(), interval.radius());
    assertTrue(interval.radius() < clipped.radius());
  }

  @Test
  void catoniCopesWithExtremeSamplesAndLevels() {
    CatoniMean mean = catoni(2, 1000, 0, 1);
    mean.add(Double.MAX_VALUE);
    mean.add(-Double.MAX_VALUE);
    assertEquals(0.086, mean.interval(0.05).upper(), 0.001);
    assertEquals(Double.POSITIVE_INFINITY, catoni(1.01, 1, 0, 1).interval(1e-300).upper());
    CatoniMean.Interval narrow = catoni(2, 10, 1e30, 1).interval(0.05);
    assertTrue(narrow.lower() < 1e30 && 1e30 < narrow.upper());
  }

  @Test
  void badSamplesAndSettingsAreRefusedAndChangeNothing() {
    CatoniMean catoni = CatoniMean.of(2, 1);
    assertThrows(IllegalArgumentException.class, () -> catoni.add(Double.NaN));
    assertThrows(IllegalStateException.class, () -> catoni.uniformInterval(0.05));
    assertThrows(IllegalArgumentException.class, () -> CatoniMean.of(1, 1));
    assertThrows(IllegalArgumentException.class, () -> CatoniMean.of(2, 0));
    ClippedMeanSequence<double[]> clipped =
        ClippedMeanSequence.around(L2, new double[] {1e308}, 2, 1, 0.05);
    assertThrows(IllegalArgumentException.class, () -> clipped.add(new double[] {-1e308}));
    assertThrows(IllegalStateException.class, clipped::radius);
    assertThrows(
        IllegalArgumentException.class, () -> ClippedMean.around(L2, new double[] {Double.NaN}, 1));
  }

  @Test
  void onlyLikeEstimatorsMerge() {
    ClippedMean<double[]> mean = ClippedMean.around(L2, new double[] {100}, 2);
    ClippedMean<double[]> part = ClippedMean.around(L2, new double[] {100}, 2);
    mean.merge(part);
    mean.add(new double[] {99});
    part.add(new double[] {110});
    mean.merge(part);
    assertArrayEquals(new double[] {100.5}, mean.mean());
    assertEquals(2, mean.count());
    assertEquals(1, mean.clippedCount());
    assertEquals(1, part.count());
    assertThrows(IllegalArgumentException.class, () -> mean.merge(mean));
    assertThrows(IllegalArgumentException.class, () -> mean.merge(ClippedMean.of(L2, 1, 2)));
    assertThrows(
        IllegalArgumentException.class,
        () -> mean.merge(ClippedMean.around(L2, new double[] {100}, 3)));
    assertThrows(
        IllegalArgumentException.class,
        () -> mean.merge(ClippedMean.around(Norm.lp(Space.doubles(), 1.5), new double[] {100}, 2)));
  }
}
