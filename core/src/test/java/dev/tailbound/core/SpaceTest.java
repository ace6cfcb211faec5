package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SpaceTest {
  /** Small whole numbers add exactly in any order, so one entry lost or repeated shows. */
  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void isExactOnWholeNumbersAtEveryLength(Space<V> space) {
    Random random = new Random(1);
    IntStream aroundChunk = IntStream.of(65_535, 65_536, 65_537, 2 * 65_536 + 4163);
    for (int n : IntStream.concat(Arrays.stream(Spaces.lengths()), aroundChunk).toArray()) {
      double[] x = random.ints(n, -4, 4).mapToDouble(k -> 2 * k + 1).toArray();
      double[] y = random.ints(n, -4, 4).mapToDouble(k -> 2 * k + 1).toArray();
      V g = space.of(x);
      V v = space.of(y);
      assertEquals(Math.sqrt(sum(n, i -> x[i] * x[i])), space.euclideanNorm(g));
      assertEquals(sum(n, i -> x[i] * y[i]), space.pair(g, v));
      space.addPrimal(v, 2, g);
      space.addDual(v, -8, g);
      space.addEuclidean(v, 1, g);
      space.scale(v, 0.5);
      assertEntries(i -> (y[i] - 5 * x[i]) / 2, space, v);

      Settings settings = Settings.ofAlpha(Schedule.constant(0), 0.25, Double.POSITIVE_INFINITY);
      MomentumRun<V> run = NormalizedSgd.of(Norm.euclidean(space), settings).start(v);
      run.step(g);
      run.step(space.of(y));
      IntToDoubleFunction m = i -> (3 * x[i] + 4 * y[i]) / 16;
      assertEntries(m, space, run.momentum());
      assertEquals(Math.sqrt(sum(n, i -> Math.pow(m.applyAsDouble(i), 2))), run.momentumNorm());
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void assignsCopiesAndClears(Space<V> space) {
    V x = space.of(1, -0.0, 3);
    V y = space.copy(x);
    assertNotSame(x, y);
    assertArrayEquals(new double[] {1, -0.0, 3}, space.toDoubles(y));
    space.setPrimal(y, 2, x);
    assertArrayEquals(new double[] {2, -0.0, 6}, space.toDoubles(y));
    space.setDual(y, 0, x);
    assertArrayEquals(new double[] {0, -0.0, 0}, space.toDoubles(y));
    space.clear(x);
    assertArrayEquals(new double[3], space.toDoubles(x));
    assertEquals(0, space.euclideanNorm(space.zeros(0)));
  }

  @ParameterizedTest
  @MethodSource(Spaces.FLOATS)
  void takesFactorsThatAreNoFloats(Space<float[]> space) {
    float[] v = {0x1p-100f, 0x3p-100f};
    space.scale(v, 0x1p200);
    assertArrayEquals(new float[] {0x1p100f, 0x3p100f}, v);
    float[] w = {0x1p-100f, 0x1p-100f};
    space.addPrimal(w, 0x1p-200, v);
    assertArrayEquals(new float[] {0x2p-100f, 0x4p-100f}, w);
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void pairsVectorsWhoseProductsAreOutOfRange(Space<V> space) {
    double big = Spaces.isFloat(space) ? 0x1p70 : 0x1p515;
    V g = space.zeros(70);
    V w = space.zeros(70);
    double[][] columns = {{big, big}, {big, -big}, {big / 256, 3 * big / 1024}, {0, big * 0x1p50}};
    for (int i = 0; i < columns.length; i++) {
      space.set(g, i, columns[i][0]);
      space.set(w, i, columns[i][1]);
    }
    assertEquals(big / 256 * (3 * big / 1024), space.pair(g, w));

    double small = Spaces.isFloat(space) ? 0x1p-77 : 0x1p-539;
    for (int i = 0; i < 70; i++) {
      space.set(g, i, i < 64 ? small : 0);
      space.set(w, i, i < 64 ? small : big);
    }
    assertEquals(64 * small * small, space.pair(g, w));
    assertEquals(0, space.pair(space.zeros(70), w));
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void refusesVectorsOfDifferentLengths(Space<V> space) {
    V two = space.zeros(2);
    V three = space.zeros(3);
    Refusals.assertRefused("2 and 3", () -> space.pair(two, three));
    Refusals.assertRefused("2 and 3", () -> space.addPrimal(two, 1, three));
    Refusals.assertRefused("2 and 3", () -> space.setDual(two, 1, three));
    Refusals.assertRefused("dimension must be at least 0", () -> space.zeros(-1));
    assertThrows(IndexOutOfBoundsException.class, () -> space.get(two, 2));
    assertThrows(IndexOutOfBoundsException.class, () -> space.set(two, 2, 0));
  }

  @Test
  void describesItsPrecisionAndKernel() {
    assertEquals(0x1p-24, Space.floats().unitRoundoff());
    assertEquals(0x1p-53, Space.doubles().unitRoundoff());
    assertEquals(Float.MIN_NORMAL, Space.floats().minNormal());
    assertEquals(Double.MIN_NORMAL, Space.doubles().minNormal());
    assertEquals(Kernel.auto(), Space.floats().kernel());
    assertEquals("float[] on the simd kernel", Space.floats(Kernel.simd()).toString());
    assertEquals("scalar (requested)", Kernel.scalar().toString());
  }

  private static double sum(int length, IntToDoubleFunction term) {
    return IntStream.range(0, length).mapToDouble(term).sum();
  }

  private static <V> void assertEntries(IntToDoubleFunction expected, Space<V> space, V actual) {
    double[] entries = new double[space.dimension(actual)];
    Arrays.setAll(entries, expected);
    assertArrayEquals(entries, space.toDoubles(actual), 0);
  }
}
