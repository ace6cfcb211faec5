package dev.tailbound.core.online;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.internal.Wide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scaling by a power of two is exact, so every result must be a double's, scaled. */
class WideTest {
  private static double unscaled(Wide number, int power) {
    return number.over(new Wide().set(1, power)).value();
  }

  @ParameterizedTest
  @ValueSource(ints = {-1070, -999, -500, -499, 0, 1, 499, 500, 999, 1020})
  void agreesWithDoublesAtEveryScale(int power) {
    double a = Math.scalb(3.0, power);
    double b = Math.scalb(-7.0, power);
    assertEquals(-21, unscaled(new Wide().set(a).times(b), 2 * power));
    assertEquals(-3.0 / 7, new Wide().set(a).over(new Wide().set(b)).value());
    assertEquals(-4, unscaled(new Wide().set(a).plus(new Wide().set(b)), power));
    assertEquals(Math.sqrt(3), unscaled(new Wide().set(a, power).sqrt(), power));
    assertEquals(Math.sqrt(6), unscaled(new Wide().set(a, power + 1).sqrt(), power));
    assertEquals(-21, new Wide().set(3, -power).applyTo(b));
    assertEquals(2 * power + 2, new Wide().set(b, power).log2());
    assertEquals(-b, new Wide().set(b).abs().value());
    assertEquals(-1, new Wide().set(b).signum());
    assertTrue(new Wide().set(a).times(0).isZero());
  }

  @ParameterizedTest
  @ValueSource(ints = {-5000, 5000})
  void zeroAndNegligibleTermsLeaveASumAlone(int power) {
    assertEquals(3, unscaled(new Wide().set(3, power).plus(new Wide()), power));
    assertEquals(3, unscaled(new Wide().plus(new Wide().set(3, power)), power));
    assertEquals(
        3, unscaled(new Wide().set(3, power).plus(new Wide().set(1, power - 4000)), power));
    assertEquals(3.5, unscaled(new Wide().set(1, power - 1).plus(new Wide().set(3, power)), power));
  }
}
