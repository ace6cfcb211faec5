package dev.tailbound.core;

import static dev.tailbound.core.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class NewtonSchulzTest {
  private static final Space<double[]> DOUBLES = Space.doubles();

  /** An iteration, written again for one singular value. */
  private record ScalarIteration(boolean converges, int times) {
    NewtonSchulz shipped() {
      return converges ? NewtonSchulz.convergent(times) : NewtonSchulz.muon(times);
    }

    double[] map(double[] values) {
      double length = Matrices.lp(values, 2);
      return Arrays.stream(values).map(value -> at(value / length)).toArray();
    }

    double at(double start) {
      double y = start;
      for (int i = 0; i < times; i++) {
        y =
            converges
                ? (15 * y - 10 * Math.pow(y, 3) + 3 * Math.pow(y, 5)) / 8
                : 3.4445 * y - 4.7750 * Math.pow(y, 3) + 2.0315 * Math.pow(y, 5);
      }
      return y;
    }

    /** An iteration rounds once for each term of its longest sum, and 8 more times. */
    double allowed(Space<?> space, MatrixShape shape) {
      double roundings = Math.max(shape.rows(), shape.columns()) + 8;
      return roundings * space.unitRoundoff() * Matrices.growth(converges ? 15.0 / 8 : 4, times);
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void mapsTheOraclesSingularValues(Space<V> space) {
    for (ScalarIteration iteration :
        List.of(
            new ScalarIteration(false, 1),
            new ScalarIteration(false, 5),
            new ScalarIteration(true, 8))) {
      for (Matrices.Sample x : Matrices.samples()) {
        Norm<V> norm = iteration.shipped().applyTo(Norm.spectral(space, x.shape()));
        double[] expected = Matrices.mapValues(x.shape(), x.entries(), iteration::map);
        for (double scale : Matrices.scales(space)) {
          double[] actual = Matrices.direction(norm, x.scaled(space, scale));
          assertArrayEquals(expected, actual, iteration.allowed(space, x.shape()), x + " " + norm);
        }
        assertArrayEquals(
            new double[expected.length], Matrices.direction(norm, x.scaled(space, 0)));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void reachesTheWorkedValueAndKeepsTheNormExact(Space<V> space) {
    MatrixShape shape = new MatrixShape(2, 2);
    Norm<V> exact = Norm.spectral(space, shape);
    Norm<V> norm = NewtonSchulz.muon().applyTo(exact);
    for (double scale : new double[] {1, Spaces.maxValue(space) / 5.5, Spaces.minValue(space)}) {
      V x = space.of(3 * scale, 0, 4 * scale, 5 * scale);
      assertArrayEquals(
          new double[] {0.928896657, -0.592129859, 0.251645778, 0.758654617},
          Matrices.direction(norm, x),
          5e-10 + new ScalarIteration(false, 5).allowed(space, shape));
      assertEquals(exact.dual(x), norm.dual(x));
      assertEquals(exact.primal(x), norm.primal(x));
    }
  }

  /** The reference values of 1 − δ₂ have four digits, and were rounded either way. */
  @ParameterizedTest
  @CsvSource({
    "false,  5, 0.2024, 0.6807, 0.6660, 0.5522, 0.3706",
    "true,  10, 0,      0.9942, 0.9354, 0.6772, 0.4158",
    "true,  15, 0,      0.9996, 0.9959, 0.9625, 0.8629",
    "true,  20, 0,      0.9999, 0.9997, 0.9977, 0.9896"
  })
  void declaresTheReferenceErrors(
      boolean converges, int times, double excess, double a, double b, double c, double d) {
    NewtonSchulz iteration = new ScalarIteration(converges, times).shipped();
    int[] ranks = {4, 64, 768, 4096};
    double[] attained =
        Arrays.stream(ranks).mapToDouble(k -> 1 - iteration.error(k).shortfall()).toArray();
    assertArrayEquals(new double[] {a, b, c, d}, attained, 1e-4);
    assertEquals(excess, iteration.error(4).excess(), 0x1p-52);
    assertEquals(attained[0] / (1 + excess), iteration.error(4).omega(), 0x1p-52);
    Norm<double[]> norm = iteration.applyTo(Norm.spectral(DOUBLES, new MatrixShape(70, 64)));
    assertEquals(iteration.error(64), norm.directionError());
  }

  /** One large value over many equal small ones is the worst case known. */
  @Test
  void noSpectrumBreaksTheDeclaredErrors() {
    for (boolean converges : new boolean[] {false, true}) {
      for (int times : new int[] {1, 2, 3, 5, 9, 20}) {
        ScalarIteration iteration = new ScalarIteration(converges, times);
        for (int k : new int[] {1, 2, 16, 768}) {
          DirectionError error = iteration.shipped().error(k);
          for (double small = 1; small > 1e-12; small *= 0.98) {
            double length = Math.sqrt(1 + (k - 1) * small * small);
            double first = iteration.at(1 / length);
            double rest = iteration.at(Math.min(1, small / length));
            double share = (first + (k - 1) * small * rest) / (1 + (k - 1) * small);
            String where = iteration + " at " + k + " and " + small;
            // Near its fixed point 1, the convergent quintic is off by its last few roundings.
            assertTrue(Math.max(first, rest) <= 1 + error.excess() + 8 * 0x1p-53, where);
            assertTrue(share >= 1 - error.shortfall(), where);
          }
        }
      }
    }
  }

  @Test
  void theConvergentIterationReachesTheExactDirection() {
    MatrixShape shape = new MatrixShape(9, 5);
    double[] x = Matrices.withValues(shape, new double[] {1, 1, 0.5, 0.25, 0.125}, new Random(1));
    Norm<double[]> exact = Norm.spectral(DOUBLES, shape);
    assertArrayEquals(
        Matrices.direction(exact, x),
        Matrices.direction(NewtonSchulz.convergent(12).applyTo(exact), x),
        new ScalarIteration(true, 12).allowed(DOUBLES, shape));
  }

  @Test
  void onlyASpectralNormTakesAnIteration() {
    Norm<double[]> schatten = Norm.schatten(DOUBLES, new MatrixShape(2, 2), 1.5);
    Norm<double[]> blocks = Norm.blocks(List.of(new Norm.Block<>(4, schatten, 1)), 2);
    for (Norm<double[]> norm :
        List.of(schatten, blocks, Norm.lp(DOUBLES, Double.POSITIVE_INFINITY))) {
      assertRefused(
          "a Newton-Schulz direction needs a spectral norm, but the norm is " + norm,
          () -> NewtonSchulz.muon().applyTo(norm));
    }
    assertRefused("from 1 to 100, but are 0", () -> NewtonSchulz.muon(0));
    assertRefused("from 1 to 100, but are 101", () -> NewtonSchulz.convergent(101));
    assertRefused("the rank", () -> NewtonSchulz.muon().error(0));
    assertRefused("excess", () -> new DirectionError(Double.NaN, 0));
    assertRefused("shortfall", () -> new DirectionError(0, 1));
  }
}
