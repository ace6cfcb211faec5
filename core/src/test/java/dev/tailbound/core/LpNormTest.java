package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LpNormTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;
  private static final double[] EXPONENTS = {1, 1.01, 1.5, 1.6, 2, 3, INFINITY};

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void clipsAGradientWhoseSquareIsNoFloat(Space<V> space) {
    V g = space.of(3e20, 4e20);
    Norm.euclidean(space).clip(g, 1);
    assertArrayEquals(new double[] {0.6, 0.8}, space.toDoubles(g), 4 * space.unitRoundoff());
  }

  @ParameterizedTest
  @MethodSource(Spaces.DOUBLES)
  void measuresDoublesWhoseSquaresAreOutOfRange(Space<double[]> space) {
    Norm<double[]> norm = Norm.euclidean(space);
    for (double scale : new double[] {1e200, 1e-200}) {
      double[] g = {3 * scale, 4 * scale};
      assertEquals(5, norm.dual(g) / scale, 4e-15);
      norm.direction(g, g);
      assertArrayEquals(new double[] {0.6, 0.8}, g, 4e-16);
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void clipsAVectorWhoseNormIsOutOfRange(Space<V> space) {
    for (double a : EXPONENTS) {
      Norm<V> norm = Norm.lp(space, a);
      V g = space.of(Spaces.maxValue(space), -Spaces.maxValue(space));
      norm.clip(g, 1e-10);
      double entry = 1e-10 * Math.pow(2, 1 / a - 1);
      assertArrayEquals(
          new double[] {entry, -entry}, space.toDoubles(g), 16e-10 * space.unitRoundoff());
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void keepsTheBitsOfAGradientAtTheClipLevel(Space<V> space) {
    V g = space.of(3, 4, -0.0);
    Norm.euclidean(space).clip(g, 5);
    assertArrayEquals(new double[] {3, 4, -0.0}, space.toDoubles(g));
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void givesTheWorkedValues(Space<V> space) {
    assertEquals(10_068.9, Norm.lp(space, 1.01).dual(space.of(1e4, 1e4)), 0.05);
    Norm<V> norm = Norm.lp(space, 1.5);
    V m = space.of(3, -4);
    double allowed = 5e-9 + 32 * space.unitRoundoff();
    assertEquals(4.497941445, norm.dual(m), allowed);
    norm.direction(m, m);
    assertArrayEquals(new double[] {0.44485135, -0.79084685}, space.toDoubles(m), allowed);
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void takesADirectionInPlaceWhenItsPowersOverflow(Space<V> space) {
    double scale = space.of(0) instanceof float[] ? 0x1p100 : 0x1p700;
    V m = space.of(3 * scale, -4 * scale);
    Norm.lp(space, 1.5).direction(m, m);
    double allowed = 5e-9 + 32 * space.unitRoundoff();
    assertArrayEquals(new double[] {0.44485135, -0.79084685}, space.toDoubles(m), allowed);
  }

  @Test
  @Tag("huge")
  void sumsMoreOnesThanAFloatCanCount() {
    float[] ones = new float[1 << 25];
    Arrays.fill(ones, 1);
    for (Space<float[]> space : Spaces.floats()) {
      assertEquals(Math.sqrt(0x1p25), Norm.euclidean(space).dual(ones));
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void movesOneCoordinateInL1(Space<V> space) {
    Norm<V> norm = Norm.lp(space, 1);
    Random random = new Random(1);
    for (int length : Spaces.lengths()) {
      int largest = random.nextInt(length);
      V g = Spaces.gaussian(space, length, 1, random);
      space.set(g, length - 1, 9);
      space.set(g, largest, -9);
      assertEquals(9, norm.dual(g));
      norm.direction(g, g);
      double[] expected = new double[length];
      expected[largest] = -1;
      assertArrayEquals(expected, space.toDoubles(g), 0);
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void pairsEachDirectionToTheDualNorm(Space<V> space) {
    V g = Spaces.gaussian(space, 37, 1, new Random(1));
    V direction = space.zeros(37);
    for (double a : EXPONENTS) {
      Norm<V> norm = Norm.lp(space, a);
      norm.direction(g, direction);
      double q = a == 1 || a == INFINITY ? 1 : a / (a - 1);
      double allowed = (2 * 37 + 12 * q + 20) * space.unitRoundoff();
      assertEquals(1, norm.primal(direction), allowed);
      assertEquals(1, space.pair(g, direction) / norm.dual(g), allowed);
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void givesZeroNoDirection(Space<V> space) {
    for (double a : EXPONENTS) {
      V out = Spaces.gaussian(space, 70, 1, new Random(1));
      Norm.lp(space, a).direction(space.zeros(70), out);
      assertArrayEquals(new double[70], space.toDoubles(out));
      assertEquals(0, Norm.lp(space, a).dual(out));
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void refusesWhatHasNoDirectionOrClip(Space<V> space) {
    for (double a : EXPONENTS) {
      Norm<V> norm = Norm.lp(space, a);
      V g = space.of(1, Double.NaN);
      assertEquals(Double.NaN, norm.dual(g));
      assertEquals(INFINITY, norm.dual(space.of(1, -INFINITY)));
      Refusals.assertRefused("entry 1 is not finite", () -> norm.direction(g, space.zeros(2)));
      Refusals.assertRefused("entry 1 is not finite", () -> norm.clip(g, 1));
      Refusals.assertRefused("tau must be positive", () -> norm.clip(space.of(1), 0));
      Refusals.assertRefused("1 and 2", () -> norm.direction(space.of(1), space.zeros(2)));
    }
  }

  @Test
  void declaresTheSmoothnessOfItsDual() {
    Space<double[]> space = Space.doubles(Kernel.scalar());
    assertEquals(Optional.of(Smoothness.HILBERT), Norm.euclidean(space).dualSmoothness());
    assertEquals(Optional.of(new Smoothness(2, 4)), Norm.lp(space, 1.25).dualSmoothness());
    assertEquals(
        Optional.of(new Smoothness(1.5, Math.sqrt(2))), Norm.lp(space, 3).dualSmoothness());
    assertEquals(Optional.empty(), Norm.lp(space, 1).dualSmoothness());
    assertEquals(Optional.empty(), Norm.lp(space, INFINITY).dualSmoothness());
    assertEquals("l_3.0 on double[] on the scalar kernel", Norm.lp(space, 3).toString());
    assertThrows(IllegalArgumentException.class, () -> Norm.lp(space, 0.99));
    assertThrows(IllegalArgumentException.class, () -> Norm.lp(space, Double.NaN));
  }
}
