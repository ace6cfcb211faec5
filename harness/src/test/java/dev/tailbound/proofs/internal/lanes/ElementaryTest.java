package dev.tailbound.proofs.internal.lanes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.proofs.Shape;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ElementaryTest {
  private static final double ROUNDOFF = 0x1p-53;

  /** Both signs, and every size between the two powers of 2. */
  private static double[] spread(double least, double most) {
    Random random = new Random(1);
    return random
        .doubles(200L * Rows.WIDTH, least, most)
        .map(e -> StrictMath.pow(2, e) * (random.nextBoolean() ? 1 : -1))
        .toArray();
  }

  private static double[] slopes(String shape, double[] x) {
    Passes passes = new Passes();
    double[] out = new double[x.length];
    LaneSlope.valueOf(shape).add(passes, out, x);
    passes.run();
    return out;
  }

  /**
   * The worst is tanh: 4 roundoffs in the series and its argument, 2 where 2·e^r − 1 cancels, 2 in
   * the quotient, and 5 that {@link Math#tanh} is allowed.
   */
  @ParameterizedTest
  @CsvSource({
    "COSINE, 20",
    "LOG_SQUARE, 60",
    "RATIONAL, 60",
    "GAUSSIAN_WELL, 5.2",
    "LOG_COSH, 8.4"
  })
  void slopesAreThoseOfTheShapes(String shape, double largest) {
    double[] multiplesOfPi = new double[Rows.WIDTH];
    Arrays.setAll(multiplesOfPi, k -> k * Math.PI / 2);
    for (double[] x : new double[][] {spread(-300, 0), spread(-3, largest), multiplesOfPi}) {
      double[] actual = slopes(shape, x);
      for (int i = 0; i < x.length; i++) {
        double expected = Shape.valueOf(shape).slope(x[i]);
        assertEquals(expected, actual[i], 13 * ROUNDOFF * Math.abs(expected), "at " + x[i]);
        assertTrue(Math.abs(expected) <= 1, "the lanes skip the clip on this premise");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"COSINE, 2e6", "GAUSSIAN_WELL, 38", "LOG_COSH, 351", "LOG_COSH, -351", "COSINE, NaN"})
  void aSlopeOutOfRangeIsNotANumber(String shape, double x) {
    double[] row = new double[Rows.WIDTH];
    row[1] = x;
    assertEquals(Double.NaN, slopes(shape, row)[1]);
    assertEquals(0, slopes(shape, row)[0], 0);
  }

  /**
   * The logarithm is at most |b|·½·ln 2 and errs by 6 roundoffs. The exponential and the product
   * add 5, and the reference 3.
   */
  @ParameterizedTest
  @ValueSource(doubles = {-0.9375, -0.75, -0.3, 0.6667, 2.7, 13.9})
  void aPowerKeepsItsDigitsAtEverySize(double b) {
    double reach = 600 / Math.max(1, b + 1);
    double[] x = spread(-reach, reach);
    x[0] = 0;
    double[] out = new double[x.length];
    Passes passes = new Passes();
    Elementary.power(passes, out, x, b, 0, 0);
    passes.add(() -> Rows.multiply(out, out, x));
    passes.run();
    assertEquals(0, out[0]);
    for (int i = 1; i < x.length; i++) {
      double expected = x[i] * StrictMath.pow(Math.abs(x[i]), b);
      assertEquals(expected, out[i], (8 + 2.1 * Math.abs(b)) * ROUNDOFF * Math.abs(expected));
    }
  }
}
