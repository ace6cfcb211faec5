package dev.tailbound.core;

import static dev.tailbound.core.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SchattenNormTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;
  private static final double[] EXPONENTS = {1, 4.0 / 3, 1.6, 2, 3, INFINITY};
  private static final Space<double[]> DOUBLES = Space.doubles();
  private static final MatrixShape SQUARE = new MatrixShape(2, 2);

  private static double dualOf(double a) {
    return Double.isInfinite(a) ? 1 : a / (a - 1);
  }

  /**
   * The Frobenius error of storing a unit matrix, and of both decompositions, which use doubles.
   */
  private static double backwardError(Space<?> space, MatrixShape shape) {
    return 4 * space.unitRoundoff() + 8 * (shape.rows() + shape.columns()) * 0x1p-53;
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void normsAreThoseOfTheOraclesSingularValues(Space<V> space) {
    for (Matrices.Sample x : Matrices.samples()) {
      double[] values = Matrices.values(x.shape(), x.entries());
      // By Weyl's inequality, no singular value moves by more than the error.
      double allowed = values.length * backwardError(space, x.shape());
      for (double a : EXPONENTS) {
        Norm<V> norm = Norm.schatten(space, x.shape(), a);
        for (double scale : Matrices.scales(space)) {
          V v = x.scaled(space, scale);
          assertEquals(Matrices.lp(values, a), norm.primal(v) / scale, allowed, x + " " + norm);
          assertEquals(
              Matrices.lp(values, dualOf(a)), norm.dual(v) / scale, allowed, x + " " + norm);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void directionsAreTheOraclesAndLeaveTheNullSpaceEmpty(Space<V> space) {
    for (Matrices.Sample x : Matrices.samples()) {
      // The singular vectors turn by the error over the least value, 1/rank, or the top gap, 1/2.
      double allowed = 2 * (x.rank() + 2) * backwardError(space, x.shape());
      for (double a : EXPONENTS) {
        double[] expected =
            Matrices.mapValues(x.shape(), x.entries(), s -> weights(s, x.rank(), dualOf(a)));
        Norm<V> norm = Norm.schatten(space, x.shape(), a);
        for (double scale : Matrices.scales(space)) {
          double[] actual = Matrices.direction(norm, x.scaled(space, scale));
          assertArrayEquals(expected, actual, allowed, x + " " + norm + " at " + scale);
        }
      }
    }
  }

  private static double[] weights(double[] values, int rank, double q) {
    double norm = Matrices.lp(values, q);
    double[] weights = new double[values.length];
    for (int i = 0; i < rank; i++) {
      weights[i] = Double.isInfinite(q) ? (i == 0 ? 1 : 0) : Math.pow(values[i] / norm, q - 1);
    }
    return weights;
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void reachesTheWorkedValues(Space<V> space) {
    V x = space.of(3, 0, 4, 5);
    double allowed = 4 * backwardError(space, SQUARE);
    assertArrayEquals(
        over(Math.sqrt(5), 2, -1, 1, 2),
        Matrices.direction(Norm.spectral(space, SQUARE), x),
        allowed);
    assertArrayEquals(
        over(Math.pow(2050, 0.75), 75, 60, 200, 205),
        Matrices.direction(Norm.schatten(space, SQUARE, 4.0 / 3), x),
        allowed);
    Norm.spectral(space, SQUARE).direction(x, x);
    assertArrayEquals(over(Math.sqrt(5), 2, -1, 1, 2), space.toDoubles(x), allowed);
  }

  private static double[] over(double divisor, double... entries) {
    return Arrays.stream(entries).map(x -> x / divisor).toArray();
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void zeroHasNoLengthAndNoDirection(Space<V> space) {
    for (MatrixShape shape : Matrices.SHAPES) {
      for (double a : EXPONENTS) {
        Norm<V> norm = Norm.schatten(space, shape, a);
        V out = Spaces.gaussian(space, shape.size(), 1, new Random(1));
        norm.direction(space.zeros(shape.size()), out);
        assertArrayEquals(new double[shape.size()], space.toDoubles(out));
        assertEquals(0, norm.dual(out));
        assertEquals(0, norm.primal(out));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void tiedValuesGiveAUnitDirectionThatAttainsTheNorm(Space<V> space) {
    MatrixShape shape = new MatrixShape(4, 6);
    double[] values = {1, 1, 1, 0.5};
    V x = space.of(Matrices.withValues(shape, values, new Random(1)));
    for (double a : EXPONENTS) {
      double[] d = Matrices.direction(Norm.schatten(space, shape, a), x);
      double allowed = 2 * values.length * backwardError(space, shape);
      assertEquals(1, Matrices.lp(Matrices.values(shape, d), a), allowed);
      assertEquals(Matrices.lp(values, dualOf(a)), DOUBLES.pair(space.toDoubles(x), d), allowed);
    }
  }

  /** Forming X·Xᵀ would lose every value below 1e-8. */
  @Test
  void aTinySingularValueStillTakesAFullStep() {
    MatrixShape shape = new MatrixShape(3, 4);
    double[] x = Matrices.withValues(shape, new double[] {1, 1e-6, 1e-12}, new Random(1));
    double[] d = Matrices.direction(Norm.spectral(DOUBLES, shape), x);
    assertArrayEquals(
        new double[] {1, 1, 1}, Matrices.values(shape, d), backwardError(DOUBLES, shape));
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void theEndsOfTheRangeHaveDirectionsAndClips(Space<V> space) {
    Norm<V> norm = Norm.spectral(space, SQUARE);
    double allowed = backwardError(space, SQUARE);
    for (double size : new double[] {Spaces.maxValue(space), Spaces.minValue(space)}) {
      double[] d = Matrices.direction(norm, space.of(size, size, size, -size));
      assertArrayEquals(over(Math.sqrt(2), 1, 1, 1, -1), d, allowed);
    }
    V huge = space.of(Spaces.maxValue(space), 0, 0, Spaces.maxValue(space));
    norm.clip(huge, 1);
    assertArrayEquals(new double[] {0.5, 0, 0, 0.5}, space.toDoubles(huge), allowed);
  }

  @Test
  void smoothnessIsThatOfTheSingularValuesUpToExponentTwo() {
    Norm<double[]> smooth = Norm.schatten(DOUBLES, SQUARE, 1.25);
    assertEquals(Optional.of(new Smoothness(2, 4)), smooth.dualSmoothness());
    assertTrue(smooth.smoothnessSurvivesBlocks());
    assertEquals(DirectionError.NONE, smooth.directionError());
    for (double a : new double[] {1, 3, INFINITY}) {
      assertEquals(Optional.empty(), Norm.schatten(DOUBLES, SQUARE, a).dualSmoothness());
      assertFalse(Norm.schatten(DOUBLES, SQUARE, a).smoothnessSurvivesBlocks());
      assertEquals(
          Optional.of(Smoothness.HILBERT),
          Norm.schatten(DOUBLES, MatrixShape.row(4), a).dualSmoothness());
    }
  }

  @Test
  void equalValuesOrASingleOneAttainTheRatioToFrobenius() {
    MatrixShape shape = new MatrixShape(3, 5);
    for (double a : EXPONENTS) {
      double[] values = a >= 2 ? new double[] {1, 1, 1} : new double[] {1, 0, 0};
      double[] x = Matrices.withValues(shape, values, new Random(1));
      Norm<double[]> norm = Norm.schatten(DOUBLES, shape, a);
      assertEquals(
          norm.dual(x) / DOUBLES.euclideanNorm(x),
          norm.lpRadius(2, 15).orElseThrow(),
          3 * backwardError(DOUBLES, shape));
    }
  }

  @Test
  void badShapesAndEntriesAreRefused() {
    Norm<double[]> norm = Norm.spectral(DOUBLES, new MatrixShape(3, 2));
    String cause = "a 3x2 matrix holds 6 entries, not 5";
    assertRefused(cause, () -> norm.primal(new double[5]));
    assertRefused(cause, () -> norm.dual(new double[5]));
    assertRefused(cause, () -> norm.direction(new double[5], new double[5]));
    assertRefused(
        "entry 1 is not finite",
        () -> norm.direction(new double[] {0, Double.NaN, 0, 0, 0, 0}, new double[6]));
    assertRefused("number of rows", () -> new MatrixShape(0, 2));
    assertRefused("number of columns", () -> new MatrixShape(2, -1));
    assertRefused("more entries than an array", () -> new MatrixShape(1 << 16, 1 << 16));
    assertRefused("primal exponent", () -> Norm.schatten(DOUBLES, SQUARE, Double.NaN));
  }

  @Test
  void aLargeDecompositionIsRefusedBeforeTheFirstStep() {
    Settings settings = Settings.ofBeta(Schedule.constant(1), 0.5, 1);
    Norm<double[]> large = Norm.spectral(DOUBLES, new MatrixShape(512, 513));
    double[] point = new double[512 * 513];
    assertRefused("use a Newton-Schulz direction", () -> large.direction(point, point));
    assertRefused(
        "a 512x513 matrix is too large for an exact direction",
        () -> NormalizedSgd.of(large, settings).start(point));
    NormalizedSgd<double[]> iterated =
        NormalizedSgd.of(NewtonSchulz.muon().applyTo(large), settings);
    assertRefused("too large for a clip in its dual norm", () -> iterated.start(point));
    assertEquals(0, iterated.withClipNorm(Norm.euclidean(DOUBLES)).start(point).steps());
    Norm<double[]> largest = Norm.spectral(DOUBLES, new MatrixShape(512, 512));
    assertEquals(0, NormalizedSgd.of(largest, settings).start(new double[512 * 512]).steps());
  }
}
