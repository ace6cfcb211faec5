package dev.tailbound.core.internal.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.hipparchus.dfp.Dfp;
import org.hipparchus.dfp.DfpField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads the vector powers entry by entry, where no norm divides their error by q. */
class SimdPowersTest {
  private static final DfpField DIGITS = new DfpField(30);
  private static final int LENGTH = 64;

  // Tests compile without the Vector API, so on 25 they cannot name the loops' classes.
  private static final LoopSet SIMD = new SimdLoopSet(true);
  private static final List<Loops<?>> KERNELS = List.of(SIMD.floats(), SIMD.doubles());

  /**
   * A double coefficient is within about a roundoff of its exact value, and the first one carries
   * nearly all of either function. So doubles are allowed two roundoffs more than the quarter.
   */
  @Test
  void thePolynomialsErrByLessThanAQuarterOfARoundoff() {
    assertPolynomials(FloatPowers.LOG, FloatPowers.EXP, 0x1p-26);
    assertPolynomials(DoublePowers.LOG, DoublePowers.EXP, 0x1p-55 + 2 * 0x1p-53);
  }

  private static void assertPolynomials(double[] log, double[] exp, double allowed) {
    Dfp ln2 = DIGITS.getLn2();
    for (int k = -49; k <= 49; k += 2) {
      Dfp r = DIGITS.newDfp(k).divide(98);
      Dfp f = r.multiply(ln2).exp();
      Dfp s = f.subtract(1).divide(f.add(1));
      assertEquals(0, at(exp).apply(r).multiply(r).add(1).divide(f).subtract(1).getReal(), allowed);
      assertEquals(
          0, at(log).apply(s.multiply(s)).multiply(s).divide(r).subtract(1).getReal(), allowed);
    }
  }

  private static UnaryOperator<Dfp> at(double[] coefficients) {
    return x -> {
      Dfp sum = DIGITS.getZero();
      for (int k = coefficients.length - 1; k >= 0; k--) {
        sum = sum.multiply(x).add(DIGITS.newDfp(coefficients[k]));
      }
      return sum;
    };
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.0000001, 1.001, 1.3, 1.99, 2.01, 2.7, 9.5, 31.5})
  void everyBinadeIsAccurateOrReportsAnOverflow(double q) {
    KERNELS.forEach(loops -> assertEveryBinade(loops, q));
  }

  /** The bound 4q + 4 is that of {@code LpNormOracleTest}, and StrictMath adds 2 of its own. */
  private static <V> void assertEveryBinade(Loops<V> loops, double q) {
    Precision precision = loops.precision();
    double u = precision.unitRoundoff();
    V x = loops.zeros(LENGTH);
    V out = loops.zeros(LENGTH);
    Random random = new Random(1);
    for (double low = 2 * u * precision.minNormal(); low < precision.maxValue(); low *= 2) {
      // One entry alone is large, so that the sum overflows no sooner than its power does.
      loops.set(x, 0, low * (1 + random.nextFloat()));
      for (int i = 2; i < LENGTH; i++) {
        loops.set(x, i, Math.min(low, 1) * (1 + random.nextFloat()) * (i % 2 == 0 ? 1 : -1));
      }
      double sum = loops.signedPowers(x, 1, q - 1, out, 0, LENGTH);
      if (sum > precision.maxValue()) {
        assertTrue(Math.pow(4 * low, q) > 256 * u * u * precision.maxValue(), "at " + low);
        continue;
      }
      double expectedSum = 0;
      for (int i = 0; i < LENGTH; i++) {
        double entry = loops.get(x, i);
        double expected = Math.copySign(StrictMath.pow(Math.abs(entry), q - 1), entry);
        double allowed = (4 * q + 6) * u * Math.abs(expected) + 2 * precision.minNormal();
        assertEquals(expected, loops.get(out, i), entry == 0 ? 0 : allowed, "of " + entry);
        expectedSum += expected * entry;
      }
      double allowed = (4 * q + 6 + 2 * LENGTH) * u * expectedSum;
      assertEquals(expectedSum, sum, allowed + 2 * LENGTH * precision.minNormal(), "at " + low);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.5, 1.75, 2})
  void aNonFiniteEntryShowsInTheSum(double power) {
    for (double entry : new double[] {Double.NaN, Double.NEGATIVE_INFINITY}) {
      KERNELS.forEach(loops -> assertFalse(Double.isFinite(sumWith(loops, entry, power))));
    }
  }

  private static <V> double sumWith(Loops<V> loops, double entry, double power) {
    V x = loops.zeros(LENGTH);
    loops.set(x, 5, entry);
    return loops.signedPowers(x, 1, power, null, 0, LENGTH);
  }

  @Test
  void thePowerZeroGivesExactSigns() {
    KERNELS.forEach(loops -> assertSigns(loops));
  }

  private static <V> void assertSigns(Loops<V> loops) {
    double[] entries = {3, -7, 0, -0.0, loops.precision().minNormal() / 4};
    V x = loops.zeros(LENGTH);
    V out = loops.zeros(LENGTH);
    for (int i = 0; i < entries.length; i++) {
      loops.set(x, i, entries[i]);
    }
    assertEquals(10, loops.signedPowers(x, 1, 0, out, 0, LENGTH));
    for (int i = 0; i < entries.length; i++) {
      assertEquals(Math.signum(entries[i]), loops.get(out, i));
    }
  }
}
