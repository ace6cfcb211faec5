package dev.tailbound.concentration;

import static dev.tailbound.concentration.Expect.close;
import static dev.tailbound.concentration.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClippedMeanTest {
  private static ClippedMean<double[]> ofZeros(double primalExponent, double tau, int count) {
    ClippedMean<double[]> mean = ClippedMean.of(Norm.lp(Space.doubles(), primalExponent), 2, tau);
    for (int i = 0; i < count; i++) {
      mean.add(new double[2]);
    }
    return mean;
  }

  @Test
  void averagesTheClippedSamples() {
    ClippedMean<double[]> mean = ofZeros(2, 5, 1);
    double[] outlier = {-1.2e308, 1.6e308};
    mean.add(new double[] {3, 4});
    mean.add(outlier);
    mean.add(new double[] {1, 0});
    refused("sample 5 holds Infinity at index 0", () -> mean.add(new double[] {1 / 0.0, 0}));
    assertArrayEquals(new double[] {0.25, 2}, mean.mean(), Expect.ROUNDING);
    assertArrayEquals(new double[] {-1.2e308, 1.6e308}, outlier);
    assertEquals(4, mean.count());
    assertEquals(1, mean.clippedCount());
  }

  @Test
  void floatSamplesDoNotStallTheMean() {
    ClippedMean<float[]> mean = ClippedMean.of(Norm.euclidean(Space.floats()), 1, 2);
    float[] sample = {1};
    for (int i = 0; i < 4000; i++) {
      mean.add(sample);
      sample[0] = i < 999 ? 1 : 1 + 0x1p-18f;
    }
    assertArrayEquals(new float[] {1 + 0.75f * 0x1p-18f}, mean.mean());
  }

  @Test
  void radiiFollowTheirFormulas() {
    // l_3 has C = κ = 2. With p = 2, G = 3 and τ = 10, the total variance is 18·τ².
    ClippedMean<double[]> mean = ofZeros(1.5, 10, 100);
    double x = Math.log(2 / 0.05);
    close((20 * x / 3 + 22.5 + Math.sqrt(8 * 900 * x)) / 100, mean.radius(2, 3, 0.05));
    x = Math.log(2 * 4 * 5 / 0.05);
    close((20 * x / 3 + 22.5 + 20 * Math.sqrt(4 * 8 * x)) / 100, mean.uniformRadius(2, 3, 0.05));
  }

  @Test
  void aRougherNormFallsBackOnLemma9() {
    assertEquals("Lemma 9", ofZeros(3, 1, 1).errorBound(2, 1).toString());
    refused("exponent", () -> ofZeros(3, 1, 1).uniformRadius(2, 1, 0.05));
    refused("exponent", () -> ClippedMean.bestClipLevel(new Smoothness(1.5, 2), 2, 1, 1, 0.05));
  }

  @ParameterizedTest
  @CsvSource({"2, 1, 2", "2, 1, 1.1", "1.5, 2, 1.5", "1.125, 8, 1.8"})
  void theBestClipLevelIsAMinimum(double primalExponent, double constant, double moment) {
    double tau = ClippedMean.bestClipLevel(new Smoothness(2, constant), moment, 3, 50, 0.01);
    double best = ofZeros(primalExponent, tau, 50).radius(moment, 3, 0.01);
    for (double factor : new double[] {0.9999, 1.0001}) {
      assertTrue(best < ofZeros(primalExponent, factor * tau, 50).radius(moment, 3, 0.01));
    }
  }

  @Test
  void needsASampleAndAClipLevel() {
    ClippedMean<double[]> empty = ofZeros(2, 1, 0);
    assertThrows(IllegalStateException.class, empty::mean);
    assertThrows(IllegalStateException.class, () -> empty.radius(2, 1, 0.05));
    assertThrows(IllegalStateException.class, () -> empty.uniformRadius(2, 1, 0.05));
    refused("tau", () -> ofZeros(2, Double.POSITIVE_INFINITY, 0));
  }
}
