package dev.tailbound.concentration;

import static dev.tailbound.concentration.Expect.close;
import static dev.tailbound.concentration.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScalarReductionTest {
  private static final Norm<double[]> EUCLIDEAN = Norm.euclidean(Space.doubles());

  @ParameterizedTest
  @ValueSource(doubles = {1, 0x1p-700, 0x1p700})
  void signsFollowTheScalarSum(double scale) {
    ScalarReduction<double[]> reduction = ScalarReduction.of(EUCLIDEAN, 1);
    double[] steps = {0, 2, 1, -5, -1, 2};
    double[] scalars = {0, 0, 1, -5, -1, 2};
    for (int t = 0; t < steps.length; t++) {
      assertEquals(scale * scalars[t], reduction.add(new double[] {scale * steps[t]}), 0.0);
    }
    assertEquals(6, reduction.count());
    assertArrayEquals(new double[] {-scale}, reduction.sum());
    close(-3 * scale, reduction.scalarSum());
    close(Math.sqrt(35) * scale, reduction.remainder());
    close((3 + Math.sqrt(35)) * scale, reduction.bound());
  }

  @Test
  void usesTheSmoothnessOfTheDualNorm() {
    ScalarReduction<double[]> reduction = ScalarReduction.of(Norm.lp(Space.doubles(), 3), 2);
    reduction.add(new double[] {4, 0});
    close(0, reduction.add(new double[] {0, 9}));
    close(Math.pow(Math.sqrt(2) * (8 + 27), 2.0 / 3), reduction.remainder());
    close(2 / Math.cbrt(35), reduction.add(new double[] {1, 0}));
  }

  @Test
  void aRefusedSampleChangesNothing() {
    ScalarReduction<float[]> reduction = ScalarReduction.of(Norm.euclidean(Space.floats()), 2);
    reduction.add(new float[] {3e38f, 0});
    refused("sample 2 holds NaN at index 1", () -> reduction.add(new float[] {1, Float.NaN}));
    refused("sample 2 has 1 entries, not 2", () -> reduction.add(new float[1]));
    refused("sample 2 makes the sum overflow", () -> reduction.add(new float[] {3e38f, 0}));
    reduction.sum()[0] = 0;
    assertArrayEquals(new float[] {3e38f, 0}, reduction.sum());
    assertEquals(1, reduction.count());
    close(3e38f, reduction.bound());
  }

  @Test
  void refusesANormThatIsNotSmooth() {
    refused("not smooth", () -> ScalarReduction.of(Norm.lp(Space.doubles(), 1), 2));
  }
}
