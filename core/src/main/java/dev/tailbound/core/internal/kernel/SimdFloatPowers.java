package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.SimdFloatLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.SPECIES;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.SWAPS;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShuffle;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * {@link Loops#signedPowers} on whole vectors of floats.
 *
 * <p>The Vector API's own power changes its last bits when the loop gets compiled, which would
 * break resuming with identical bits, and it is a library call that only some JVMs vectorise.
 */
final class SimdFloatPowers {
  private static final int FRACTION_BITS = 23;
  private static final int BIAS = 127;
  private static final int ROOT_HALF = Float.floatToRawIntBits((float) Math.sqrt(0.5));
  private static final int ONE = Float.floatToRawIntBits(1);

  /** Adding this rounds to a whole number, which then sits in the low bits. */
  private static final float ROUNDER = 0x1.8p23f;

  private static final int ROUNDER_BITS = Float.floatToRawIntBits(ROUNDER);

  /** Enough terms that each series is cut off below a quarter of the unit roundoff. */
  private static final double[] LOG2 = Series.log2(5);

  private static final double[] EXP2 = Series.exp2(8);

  private SimdFloatPowers() {}

  /** For a whole power of at least 1, by products. */
  static double whole(
      float[] x, float scale, int power, float @Nullable [] out, int from, int end) {
    FloatVector sums = FloatVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      FloatVector scaled = FloatVector.fromArray(SPECIES, x, i).mul(scale);
      FloatVector size = scaled.abs();
      FloatVector raised = scaled;
      for (int factors = 1; factors < power; factors++) {
        raised = raised.mul(size);
      }
      sums = sums.add(raised.mul(scaled));
      if (out != null) {
        raised.intoArray(out, i);
      }
    }
    for (VectorShuffle<Float> swap : SWAPS) {
      sums = sums.add(sums.rearrange(swap));
    }
    return sums.lane(0);
  }

  /** For any power, as 2^(power·(e + log₂ f)), where |u| = f·2^e and f is within √2 of 1. */
  static double real(
      float[] x, float scale, double power, float @Nullable [] out, int from, int end) {
    // The head has so few bits that e·head is exact: the error does not grow with |e|.
    float head = (float) (Math.rint(power * 0x1p10) * 0x1p-10);
    float rest = (float) (power - head);
    FloatVector sums = FloatVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      FloatVector scaled = FloatVector.fromArray(SPECIES, x, i).mul(scale);
      FloatVector size = scaled.abs();
      VectorMask<Float> subnormal = size.lt(Float.MIN_NORMAL);
      IntVector bits =
          size.blend(size.mul(0x1p23f), subnormal).reinterpretAsInts().add(ONE - ROOT_HALF);
      FloatVector e =
          bits.lanewise(LSHR, FRACTION_BITS)
              .add(ROUNDER_BITS - BIAS)
              .reinterpretAsFloats()
              .sub(ROUNDER);
      e = e.blend(e.sub((float) FRACTION_BITS), subnormal);
      FloatVector f = bits.and((1 << FRACTION_BITS) - 1).add(ROOT_HALF).reinterpretAsFloats();

      FloatVector s = f.sub(1f).div(f.add(1f));
      FloatVector square = s.mul(s);
      FloatVector log = FloatVector.zero(SPECIES);
      for (double coefficient : LOG2) {
        log = log.mul(square).add((float) coefficient);
      }

      FloatVector high = e.mul(head);
      FloatVector low = e.mul(rest).add(log.mul(s).mul((float) power));
      FloatVector rounded = high.add(low).add(ROUNDER);
      FloatVector r = high.sub(rounded.sub(ROUNDER)).add(low);
      FloatVector exp = FloatVector.zero(SPECIES);
      for (double coefficient : EXP2) {
        exp = exp.mul(r).add((float) coefficient);
      }

      // An exponent field of all zeros is 0, and of all ones is infinity.
      IntVector field =
          rounded.reinterpretAsInts().sub(ROUNDER_BITS - BIAS).max(0).min(2 * BIAS + 1);
      FloatVector raised =
          exp.mul(field.lanewise(LSHL, FRACTION_BITS).reinterpretAsFloats()).blend(0f, size.eq(0f));
      sums = sums.add(raised.mul(size));
      if (out != null) {
        IntVector sign = scaled.reinterpretAsInts().and(Integer.MIN_VALUE);
        raised.reinterpretAsInts().or(sign).reinterpretAsFloats().intoArray(out, i);
      }
    }
    for (VectorShuffle<Float> swap : SWAPS) {
      sums = sums.add(sums.rearrange(swap));
    }
    return sums.lane(0);
  }
}
