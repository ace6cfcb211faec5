package dev.tailbound.concentration.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.util.SplittableRandom;
import org.hipparchus.dfp.Dfp;
import org.hipparchus.dfp.DfpField;
import org.junit.jupiter.api.Test;

class UpwardTest {
  private static final DfpField DIGITS = new DfpField(40);

  private static Dfp exact(double x) {
    return DIGITS.newDfp(new BigDecimal(x).toString());
  }

  private static void assertJustAbove(Dfp exact, double actual, double ulps) {
    double excess = exact(actual).subtract(exact).toDouble();
    assertTrue(excess >= 0 && excess <= ulps * Math.ulp(actual), actual + " against " + exact);
  }

  @Test
  void neverRoundsDown() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 50; i++) {
      double a = Math.exp(random.nextDouble(-20, 20));
      double b = random.nextDouble(1, 2);
      Dfp x = exact(a);
      Dfp y = exact(b);
      Dfp log = x.log();
      assertJustAbove(x.add(y), Upward.sum(a, b), 2);
      assertJustAbove(x.multiply(y), Upward.product(a, b), 2);
      assertJustAbove(x.divide(y), Upward.quotient(a, b), 2);
      assertJustAbove(x.sqrt(), Upward.sqrt(a), 2);
      assertJustAbove(log.abs(), Upward.absoluteLog(a), 3);
      assertJustAbove(log.multiply(y).exp(), Upward.power(a, b), 3);
      assertJustAbove(log.divide(y).exp(), Upward.root(a, b), 3 + 2 * 20);
      assertJustAbove(y.exp(), Upward.exp(b), 3);
      // e^b − 1 is less than 4 times the remainder.
      assertJustAbove(y.exp().subtract(1).subtract(y), Upward.expRemainder(b), 4 * 3 + 2);
    }
  }

  @Test
  void zeroIsExactAndUnderflowIsNot() {
    assertEquals(0, Upward.product(0, Double.POSITIVE_INFINITY));
    assertEquals(0, Upward.product(Double.POSITIVE_INFINITY, 0));
    assertEquals(3, Upward.sum(0, 3, 0));
    assertEquals(0, Upward.sum(Upward.quotient(0, 3), Upward.sqrt(0), Upward.root(0, 1.5)));
    assertEquals(0, Upward.absoluteLog(1));
    assertTrue(Upward.product(1e-200, 1e-200) > 0);
  }

  @Test
  void bisectionEndsOnTheLastDoubleThatPasses() {
    assertEquals(Math.nextDown(Math.PI), Bisection.last(Double.MAX_VALUE, x -> x < Math.PI));
    assertEquals(7, Bisection.last(7, x -> true));
    assertEquals(0, Bisection.last(7, x -> false));
  }
}
