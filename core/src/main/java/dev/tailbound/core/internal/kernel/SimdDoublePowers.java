package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.SPECIES;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.SWAPS;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShuffle;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * {@link Loops#signedPowers} on whole vectors of doubles.
 *
 * <p>The Vector API's own power changes its last bits when the loop gets compiled, which would
 * break resuming with identical bits, and it is a library call that only some JVMs vectorise.
 */
final class SimdDoublePowers {
  private static final int FRACTION_BITS = 52;
  private static final int BIAS = 1023;
  private static final long ROOT_HALF = Double.doubleToRawLongBits(Math.sqrt(0.5));
  private static final long ONE = Double.doubleToRawLongBits(1);

  /** Adding this rounds to a whole number, which then sits in the low bits. */
  private static final double ROUNDER = 0x1.8p52;

  private static final long ROUNDER_BITS = Double.doubleToRawLongBits(ROUNDER);

  /** Enough terms that each series is cut off below a quarter of the unit roundoff. */
  private static final double[] LOG2 = Series.log2(10);

  private static final double[] EXP2 = Series.exp2(14);

  private SimdDoublePowers() {}

  /** For a whole power of at least 1, by products. */
  static double whole(
      double[] x, double scale, int power, double @Nullable [] out, int from, int end) {
    DoubleVector sums = DoubleVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      DoubleVector scaled = DoubleVector.fromArray(SPECIES, x, i).mul(scale);
      DoubleVector size = scaled.abs();
      DoubleVector raised = scaled;
      for (int factors = 1; factors < power; factors++) {
        raised = raised.mul(size);
      }
      sums = sums.add(raised.mul(scaled));
      if (out != null) {
        raised.intoArray(out, i);
      }
    }
    for (VectorShuffle<Double> swap : SWAPS) {
      sums = sums.add(sums.rearrange(swap));
    }
    return sums.lane(0);
  }

  /** For any power, as 2^(power·(e + log₂ f)), where |u| = f·2^e and f is within √2 of 1. */
  static double real(
      double[] x, double scale, double power, double @Nullable [] out, int from, int end) {
    // The head has so few bits that e·head is exact: the error does not grow with |e|.
    double head = Math.rint(power * 0x1p30) * 0x1p-30;
    double rest = power - head;
    DoubleVector sums = DoubleVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      DoubleVector scaled = DoubleVector.fromArray(SPECIES, x, i).mul(scale);
      DoubleVector size = scaled.abs();
      VectorMask<Double> subnormal = size.lt(Double.MIN_NORMAL);
      LongVector bits =
          size.blend(size.mul(0x1p52), subnormal).reinterpretAsLongs().add(ONE - ROOT_HALF);
      DoubleVector e =
          bits.lanewise(LSHR, FRACTION_BITS)
              .add(ROUNDER_BITS - BIAS)
              .reinterpretAsDoubles()
              .sub(ROUNDER);
      e = e.blend(e.sub((double) FRACTION_BITS), subnormal);
      DoubleVector f = bits.and((1L << FRACTION_BITS) - 1).add(ROOT_HALF).reinterpretAsDoubles();

      DoubleVector s = f.sub(1.0).div(f.add(1.0));
      DoubleVector square = s.mul(s);
      DoubleVector log = DoubleVector.zero(SPECIES);
      for (double coefficient : LOG2) {
        log = log.mul(square).add(coefficient);
      }

      DoubleVector high = e.mul(head);
      DoubleVector low = e.mul(rest).add(log.mul(s).mul(power));
      DoubleVector rounded = high.add(low).add(ROUNDER);
      DoubleVector r = high.sub(rounded.sub(ROUNDER)).add(low);
      DoubleVector exp = DoubleVector.zero(SPECIES);
      for (double coefficient : EXP2) {
        exp = exp.mul(r).add(coefficient);
      }

      // An exponent field of all zeros is 0, and of all ones is infinity.
      LongVector field =
          rounded.reinterpretAsLongs().sub(ROUNDER_BITS - BIAS).max(0).min(2 * BIAS + 1);
      DoubleVector raised =
          exp.mul(field.lanewise(LSHL, FRACTION_BITS).reinterpretAsDoubles())
              .blend(0.0, size.eq(0.0));
      sums = sums.add(raised.mul(size));
      if (out != null) {
        LongVector sign = scaled.reinterpretAsLongs().and(Long.MIN_VALUE);
        raised.reinterpretAsLongs().or(sign).reinterpretAsDoubles().intoArray(out, i);
      }
    }
    for (VectorShuffle<Double> swap : SWAPS) {
      sums = sums.add(sums.rearrange(swap));
    }
    return sums.lane(0);
  }
}
