package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.Scratch.STRIP;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.total;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.zeroLanes;

import org.checkerframework.checker.nullness.qual.Nullable;
import org.checkerframework.common.value.qual.ArrayLen;

/** The SIMD kernel's powers of floats, with the plain forms of {@link SimdFloatPowers}. */
@SuppressWarnings("index") // A lane's indices lie in the range, which the caller has checked.
final class FloatPowers {
  static final int FRACTION_BITS = 23;
  static final int BIAS = 127;
  static final int FRACTION = (1 << FRACTION_BITS) - 1;
  static final int ROOT_HALF = Float.floatToRawIntBits((float) Math.sqrt(0.5));
  static final int ONE = Float.floatToRawIntBits(1);

  /** Adding this rounds to a whole number, which then sits in the low bits. */
  static final float ROUNDER = 0x1.8p23f;

  static final int ROUNDER_BITS = Float.floatToRawIntBits(ROUNDER);
  static final int LEAST_NORMAL = ROUNDER_BITS + 1;
  static final int INFINITE = ROUNDER_BITS + 2 * BIAS + 1;

  // The fewest terms that err by less than a quarter of the unit roundoff.
  static final double @ArrayLen(4) [] LOG = Series.log2(new double[4]);
  static final double @ArrayLen(6) [] EXP = Series.exp2(new double[6]);

  private static final float[] NOWHERE = {};

  private FloatPowers() {}

  static double sum(
      VectorGate gate,
      float[] x,
      double scale,
      double power,
      float @Nullable [] out,
      int from,
      int end) {
    float[] target = out == null ? NOWHERE : out;
    if (power != Math.rint(power)) {
      return fractional(
          gate.admits(VectorTask.FRACTIONAL_POWERS, end - from),
          x,
          target,
          scale,
          power,
          from,
          end);
    }
    if (!gate.admits(power == 0 ? VectorTask.SIGNS : VectorTask.WHOLE_POWERS, end - from)) {
      return whole(x, target, (float) scale, (int) power, from, end);
    }
    NoInline.Loop<float[], float[]> loop =
        power == 0 ? SimdFloatPowers::signs : SimdFloatPowers::whole;
    return NoInline.<float[], float[]>run(loop, x, target, scale, power, from, end);
  }

  private static double whole(float[] x, float[] out, float scale, int power, int from, int end) {
    float[] lanes = zeroLanes();
    for (int i = from; i < end; i++) {
      float scaled = x[i] * scale;
      float product = 1;
      for (int factors = 1; factors < power; factors++) {
        product *= Math.abs(scaled);
      }
      float raised = power == 0 ? Math.signum(scaled) : scaled * product;
      lanes[(i - from) & (LANES - 1)] += raised * scaled;
      if (out.length > 0) {
        out[i] = raised;
      }
    }
    return total(lanes);
  }

  /**
   * Takes u·|u|^a with a = power − 1, which gets signs and zeros right at no cost. It goes a strip
   * at a time.
   */
  private static double fractional(
      boolean vectors, float[] x, float[] out, double scale, double power, int from, int end) {
    double lifted = Math.scalb(scale, lift(power));
    double sum = 0;
    for (int start = from, stop; start < end; start = stop) {
      stop = start + Math.min(STRIP, end - start);
      sum +=
          vectors
              ? SimdFloatPowers.strip(x, out, lifted, power, start, stop)
              : strip(x, out, lifted, power, start, stop);
    }
    // Below the power 1, a 2^k that had to be held in range shows in the sum: report an overflow.
    return power < 1 && sum > 0x1p120 ? Double.POSITIVE_INFINITY : Math.scalb(sum, -lift(power));
  }

  /**
   * The binades that u is moved up by, and 2^k down. Below the power 1 subnormal entries matter,
   * and this makes them normal.
   */
  static int lift(double power) {
    return power < 1 ? FRACTION_BITS : 0;
  }

  private static double strip(
      float[] x, float[] out, double scale, double power, int from, int end) {
    float[] lanes = zeroLanes();
    for (int i = from; i < end; i++) {
      float scaled = x[i] * (float) scale;
      float raised = raised(scaled, power - 1, lift(power));
      int lane = (i - from) & (LANES - 1);
      lanes[lane] = Math.fma(raised, scaled, lanes[lane]);
      if (out.length > 0) {
        out[i] = raised;
      }
    }
    return total(lanes);
  }

  /** Returns u·|u|^exponent, by the very operations of the vector form. */
  private static float raised(float u, double exponent, int lift) {
    int bits = Float.floatToRawIntBits(Math.abs(u)) - ROOT_HALF;
    float e = Float.intBitsToFloat((bits >> FRACTION_BITS) + ROUNDER_BITS - lift) - ROUNDER;
    float f = Float.intBitsToFloat((bits & FRACTION) + ROOT_HALF);
    float s = (f - 1) / (f + 1);
    float series = 0;
    for (int k = LOG.length - 1; k >= 0; k--) {
      series = Math.fma(series, s * s, (float) (exponent * LOG[k]));
    }
    float head = (float) exponent;
    float low = Math.fma(e, (float) (exponent - head), series * s);
    float rounder = ROUNDER + BIAS - lift;
    float rounded = Math.fma(e, head, low) + rounder;
    float r = Math.fma(e, head, rounder - rounded) + low;
    int field = Math.min(Math.max(Float.floatToRawIntBits(rounded), LEAST_NORMAL), INFINITE);
    float twoToR = 0;
    for (int k = EXP.length - 1; k >= 0; k--) {
      twoToR = Math.fma(twoToR, r, (float) EXP[k]);
    }
    return u * Float.intBitsToFloat(field << FRACTION_BITS) * Math.fma(twoToR, r, 1);
  }
}
