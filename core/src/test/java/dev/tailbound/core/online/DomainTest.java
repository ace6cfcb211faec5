package dev.tailbound.core.online;

import static dev.tailbound.core.online.Fixtures.DOUBLES;
import static dev.tailbound.core.online.Fixtures.FLOATS;
import static dev.tailbound.core.online.Fixtures.assertRefused;
import static dev.tailbound.core.online.Fixtures.cube;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Space;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DomainTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  @ParameterizedTest
  @CsvSource({"1, 2", "1e200, 1", "1e-200, 1e-250", "1e300, 1e-300", "4e307, 1"})
  void aBallRescales(double scale, double radius) {
    double[] w = {3 * scale, -4 * scale};
    Domain<double[]> ball = Domain.ball(DOUBLES, radius);
    assertFalse(ball.contains(w));
    ball.project(w);
    assertArrayEquals(new double[] {0.6 * radius, -0.8 * radius}, w, 1e-15 * radius);
    assertTrue(ball.contains(w));
    assertEquals(2 * radius, ball.diameter());
  }

  @Test
  void aPointInsideComesBackBitForBit() {
    for (Domain<double[]> domain :
        List.of(Domain.ball(DOUBLES, 5.1), cube(DOUBLES, 2, 3, 4), Domain.whole(DOUBLES))) {
      double[] w = {3, 4};
      domain.project(w);
      assertArrayEquals(new double[] {3, 4}, w);
      assertTrue(domain.contains(w));
      assertFalse(domain.contains(new double[] {Double.NaN, 4}));
      assertEquals(DOUBLES, domain.space());
    }
  }

  @Test
  void aBallForgivesRoundingAndNoMore() {
    Domain<double[]> ball = Domain.ball(DOUBLES, 2);
    assertTrue(ball.contains(new double[] {2 + 10 * 0x1p-52}));
    assertFalse(ball.contains(new double[] {2 + 12 * 0x1p-52}));
    assertEquals(4104 * 0x1p-24 + 0x1p-33, Domain.slack(FLOATS, 1 << 20));
    assertRefused("finite", () -> ball.project(new double[] {INFINITY}));
  }

  @Test
  void aBoxClampsOnEveryKernel() {
    Fixtures.spaces().forEach(DomainTest::clamp);
  }

  private static <V> void clamp(Space<V> space) {
    double[] entries = Fixtures.gradient(new Random(3), 37);
    V w = space.of(entries);
    cube(space, 37, -0.25, 0.5).project(w);
    assertArrayEquals(new Textbook.Region(false, 0.5).project(entries), space.toDoubles(w));
  }

  @Test
  void aBoxKeepsCopiesOfItsCorners() {
    double[] lower = {-1, 1};
    Domain<double[]> box = Domain.box(DOUBLES, lower, new double[] {2, 5});
    lower[0] = 9;
    assertEquals("the box of dimension 2 and diameter 5.0", box.toString());
    assertTrue(box.contains(new double[] {-1, 5}));
    assertFalse(box.contains(new double[] {-1, 0.9}));
    assertFalse(box.contains(new double[] {2.1, 5}));
    assertFalse(box.contains(new double[] {0}));
    assertRefused("length 1 does not fit", () -> box.project(new double[1]));
  }

  @Test
  void diameters() {
    assertEquals(2e200, cube(DOUBLES, 4, 0, 1e200).diameter(), 1e185);
    assertEquals(2e-200, cube(DOUBLES, 4, 0, 1e-200).diameter(), 1e-215);
    assertEquals(0, cube(DOUBLES, 4, 1, 1).diameter());
    assertEquals(INFINITY, cube(DOUBLES, 2, 0, INFINITY).diameter());
    assertEquals(
        INFINITY, Domain.box(DOUBLES, new double[] {-INFINITY, 0}, new double[] {0, 1}).diameter());
    assertEquals(INFINITY, Domain.whole(DOUBLES).diameter());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -1, Double.NaN, INFINITY, 5e37, 1e-39})
  void refusesABadRadius(double radius) {
    assertRefused("the radius must be", () -> Domain.ball(FLOATS, radius));
  }

  @ParameterizedTest
  @CsvSource({
    "1, 0",
    "NaN, 1",
    "0, NaN",
    "Infinity, Infinity",
    "-Infinity, -Infinity",
    "-5e37, 0",
    "0, 5e37"
  })
  void refusesABadBox(double from, double to) {
    assertRefused("at index 0", () -> cube(FLOATS, 2, from, to));
  }

  @Test
  void acceptsItsLimits() {
    double reach = Float.MAX_VALUE / 8;
    assertEquals(2 * reach, Domain.ball(FLOATS, reach).diameter());
    assertEquals(2 * reach, cube(FLOATS, 1, -reach, reach).diameter());
    assertEquals(2.0 * Float.MIN_NORMAL, Domain.ball(FLOATS, Float.MIN_NORMAL).diameter());
    assertRefused("lengths differ: 1 and 2", () -> Domain.box(FLOATS, new float[1], new float[2]));
  }
}
