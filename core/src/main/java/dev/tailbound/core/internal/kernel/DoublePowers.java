package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.Scratch.STRIP;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.total;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.zeroLanes;

import org.checkerframework.checker.nullness.qual.Nullable;
import org.checkerframework.common.value.qual.ArrayLen;

/** The SIMD kernel's powers of doubles, with the plain forms of {@link SimdDoublePowers}. */
@SuppressWarnings("index") // A lane's indices lie in the range, which the caller has checked.
final class DoublePowers {
  static final int FRACTION_BITS = 52;
  static final int BIAS = 1023;
  static final long FRACTION = (1L << FRACTION_BITS) - 1;
  static final long ROOT_HALF = Double.doubleToRawLongBits(Math.sqrt(0.5));
  static final long ONE = Double.doubleToRawLongBits(1);
  static final double ROUNDER = 0x1.8p52;
  static final long ROUNDER_BITS = Double.doubleToRawLongBits(ROUNDER);
  static final long LEAST_NORMAL = ROUNDER_BITS + 1;
  static final long INFINITE = ROUNDER_BITS + 2 * BIAS + 1;

  // The fewest terms that err by less than a quarter of the unit roundoff.
  static final double @ArrayLen(8) [] LOG = Series.log2(new double[8]);
  static final double @ArrayLen(11) [] EXP = Series.exp2(new double[11]);

  private static final double[] NOWHERE = {};

  private DoublePowers() {}

  static double sum(
      VectorGate gate,
      double[] x,
      double scale,
      double power,
      double @Nullable [] out,
      int from,
      int end) {
    double[] target = out == null ? NOWHERE : out;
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
      return whole(x, target, scale, (int) power, from, end);
    }
    NoInline.Loop<double[], double[]> loop =
        power == 0 ? SimdDoublePowers::signs : SimdDoublePowers::whole;
    return NoInline.<double[], double[]>run(loop, x, target, scale, power, from, end);
  }

  private static double whole(
      double[] x, double[] out, double scale, int power, int from, int end) {
    double[] lanes = zeroLanes();
    for (int i = from; i < end; i++) {
      double scaled = x[i] * scale;
      double product = 1;
      for (int factors = 1; factors < power; factors++) {
        product *= Math.abs(scaled);
      }
      double raised = power == 0 ? Math.signum(scaled) : scaled * product;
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
      boolean vectors, double[] x, double[] out, double scale, double power, int from, int end) {
    double lifted = Math.scalb(scale, lift(power));
    double sum = 0;
    for (int start = from, stop; start < end; start = stop) {
      stop = start + Math.min(STRIP, end - start);
      sum +=
          vectors
              ? SimdDoublePowers.strip(x, out, lifted, power, start, stop)
              : strip(x, out, lifted, power, start, stop);
    }
    // Below the power 1, a 2^k that had to be held in range shows in the sum: report an overflow.
    return power < 1 && sum > 0x1p1016 ? Double.POSITIVE_INFINITY : Math.scalb(sum, -lift(power));
  }

  /**
   * The binades that u is moved up by, and 2^k down. Below the power 1 subnormal entries matter,
   * and this makes them normal.
   */
  static int lift(double power) {
    return power < 1 ? FRACTION_BITS : 0;
  }

  private static double strip(
      double[] x, double[] out, double scale, double power, int from, int end) {
    double[] lanes = zeroLanes();
    for (int i = from; i < end; i++) {
      double scaled = x[i] * scale;
      double raised = raised(scaled, power - 1, lift(power));
      int lane = (i - from) & (LANES - 1);
      lanes[lane] = Math.fma(raised, scaled, lanes[lane]);
      if (out.length > 0) {
        out[i] = raised;
      }
    }
    return total(lanes);
  }

  /** Returns u·|u|^exponent, by the very operations of the vector form. */
  private static double raised(double u, double exponent, int lift) {
    long bits = Double.doubleToRawLongBits(Math.abs(u)) - ROOT_HALF;
    double e = Double.longBitsToDouble((bits >> FRACTION_BITS) + ROUNDER_BITS - lift) - ROUNDER;
    double f = Double.longBitsToDouble((bits & FRACTION) + ROOT_HALF);
    double s = (f - 1) / (f + 1);
    double series = 0;
    for (int k = LOG.length - 1; k >= 0; k--) {
      series = Math.fma(series, s * s, exponent * LOG[k]);
    }
    double head = exponent;
    double low = series * s;
    double rounder = ROUNDER + BIAS - lift;
    double rounded = Math.fma(e, head, low) + rounder;
    double r = Math.fma(e, head, rounder - rounded) + low;
    long field = Math.min(Math.max(Double.doubleToRawLongBits(rounded), LEAST_NORMAL), INFINITE);
    double twoToR = 0;
    for (int k = EXP.length - 1; k >= 0; k--) {
      twoToR = Math.fma(twoToR, r, EXP[k]);
    }
    return u * Double.longBitsToDouble(field << FRACTION_BITS) * Math.fma(twoToR, r, 1);
  }
}
