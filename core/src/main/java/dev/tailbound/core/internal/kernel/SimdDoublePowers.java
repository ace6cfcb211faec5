package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.Scratch.STRIP;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.SPECIES;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.total;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.zeroLanes;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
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
  private static final long MIN_NORMAL = 1L << FRACTION_BITS;
  private static final long LIFT = FRACTION_BITS * MIN_NORMAL;
  private static final long ONE = Double.doubleToRawLongBits(1);

  /** Adding this rounds to a whole number, which then sits in the low bits. */
  private static final double ROUNDER = 0x1.8p52;

  private static final long ROUNDER_BITS = Double.doubleToRawLongBits(ROUNDER);

  // Enough terms that each series is cut off below a quarter of the unit roundoff.
  private static final double L0 = Series.log2(0);
  private static final double L1 = Series.log2(1);
  private static final double L2 = Series.log2(2);
  private static final double L3 = Series.log2(3);
  private static final double L4 = Series.log2(4);
  private static final double L5 = Series.log2(5);
  private static final double L6 = Series.log2(6);
  private static final double L7 = Series.log2(7);
  private static final double L8 = Series.log2(8);
  private static final double L9 = Series.log2(9);
  private static final double E1 = Series.exp2(1);
  private static final double E2 = Series.exp2(2);
  private static final double E3 = Series.exp2(3);
  private static final double E4 = Series.exp2(4);
  private static final double E5 = Series.exp2(5);
  private static final double E6 = Series.exp2(6);
  private static final double E7 = Series.exp2(7);
  private static final double E8 = Series.exp2(8);
  private static final double E9 = Series.exp2(9);
  private static final double E10 = Series.exp2(10);
  private static final double E11 = Series.exp2(11);
  private static final double E12 = Series.exp2(12);
  private static final double E13 = Series.exp2(13);

  private static final double[] NOWHERE = {};

  /** Returns its share of the sum. */
  private interface Stage {
    double run(
        double[] x,
        double scale,
        double power,
        double @Nullable [] out,
        int start,
        int length,
        double[] work);
  }

  /**
   * The work exceeds the budget that {@link Apart} describes, so it is cut up. One call site with
   * many targets keeps the compiler from joining it up again.
   */
  private static final Stage[] STAGES = {
    SimdDoublePowers::lift,
    SimdDoublePowers::split,
    SimdDoublePowers::takeLogarithm,
    SimdDoublePowers::round,
    SimdDoublePowers::exponentiate,
    SimdDoublePowers::assemble
  };

  private SimdDoublePowers() {}

  static double sum(
      double[] x, double scale, double power, double @Nullable [] out, int from, int end) {
    return power >= 1 && power == Math.rint(power)
        ? Apart.<double[]>run(
            SimdDoublePowers::whole, x, out == null ? NOWHERE : out, scale, power, from, end)
        : real(x, scale, power, out, from, end);
  }

  /** For a whole power of at least 1, by products. */
  private static double whole(
      double[] x, double[] out, double scale, double power, int from, int end) {
    DoubleVector sums = DoubleVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      DoubleVector scaled = DoubleVector.fromArray(SPECIES, x, i).mul(scale);
      DoubleVector size = scaled.abs();
      DoubleVector product = DoubleVector.broadcast(SPECIES, 1.0);
      for (int factors = 1; factors < (int) power; factors++) {
        product = size.mul(product);
      }
      DoubleVector raised = scaled.mul(product);
      sums = raised.mul(scaled).add(sums);
      if (out.length > 0) {
        raised.intoArray(out, i);
      }
    }
    double[] lanes = zeroLanes();
    DoubleVector.fromArray(SPECIES, lanes, 0).add(sums).intoArray(lanes, 0);
    return total(lanes);
  }

  /** For any power, as 2^(power·(e + log₂ f)), where |u| = f·2^e and f is within √2 of 1. */
  private static double real(
      double[] x, double scale, double power, double @Nullable [] out, int from, int end) {
    double[] work = Scratch.doubles();
    double sum = 0;
    for (int start = from, length; start < end; start += length) {
      length = Math.min(STRIP, end - start);
      for (Stage stage : STAGES) {
        sum += stage.run(x, scale, power, out, start, length, work);
      }
    }
    return sum;
  }

  /** Fills the halves of the work array with a factor, and |u| made normal by that factor. */
  private static double lift(
      double[] x,
      double scale,
      double power,
      double @Nullable [] out,
      int start,
      int length,
      double[] work) {
    for (int i = 0; i < length; i += LANES) {
      DoubleVector size = DoubleVector.fromArray(SPECIES, x, start + i).mul(scale).abs();
      LongVector subnormal =
          size.reinterpretAsLongs().sub(MIN_NORMAL).lanewise(ASHR, Long.SIZE - 1);
      DoubleVector factor = subnormal.and(LIFT).add(ONE).reinterpretAsDoubles();
      factor.intoArray(work, i);
      size.mul(factor).intoArray(work, STRIP + i);
    }
    return 0;
  }

  /** Replaces them by e and f. */
  private static double split(
      double[] x,
      double scale,
      double power,
      double @Nullable [] out,
      int start,
      int length,
      double[] work) {
    for (int i = 0; i < length; i += LANES) {
      LongVector factor = DoubleVector.fromArray(SPECIES, work, i).reinterpretAsLongs();
      LongVector lifted = DoubleVector.fromArray(SPECIES, work, STRIP + i).reinterpretAsLongs();
      LongVector bits = lifted.sub(factor).add(ONE - ROOT_HALF);
      LongVector e = bits.lanewise(ASHR, FRACTION_BITS);
      e.add(ROUNDER_BITS).reinterpretAsDoubles().sub(ROUNDER).intoArray(work, i);
      bits.and(MIN_NORMAL - 1).add(ROOT_HALF).reinterpretAsDoubles().intoArray(work, STRIP + i);
    }
    return 0;
  }

  /** Replaces f by power·log₂ f. */
  private static double takeLogarithm(
      double[] x,
      double scale,
      double power,
      double @Nullable [] out,
      int start,
      int length,
      double[] work) {
    for (int i = 0; i < length; i += LANES) {
      DoubleVector f = DoubleVector.fromArray(SPECIES, work, STRIP + i);
      DoubleVector s = f.sub(1.0).div(f.add(1.0));
      // Taking two terms at a time halves the chain of dependent steps.
      DoubleVector s2 = s.mul(s);
      DoubleVector s4 = s2.mul(s2);
      DoubleVector log = s2.mul(L9).add(L8).mul(s4).add(s2.mul(L7).add(L6));
      log = log.mul(s4).add(s2.mul(L5).add(L4)).mul(s4).add(s2.mul(L3).add(L2));
      log = log.mul(s4).add(s2.mul(L1)).add(L0);
      log.mul(s.mul(power)).intoArray(work, STRIP + i);
    }
    return 0;
  }

  /** Replaces the halves by 2^k and r, where k is whole and k + r = power·(e + log₂ f). */
  private static double round(
      double[] x,
      double scale,
      double power,
      double @Nullable [] out,
      int start,
      int length,
      double[] work) {
    // The head has so few bits that e·head is exact: the error does not grow with |e|.
    double head = Math.rint(power * 0x1p30) * 0x1p-30;
    double rest = power - head;
    for (int i = 0; i < length; i += LANES) {
      DoubleVector e = DoubleVector.fromArray(SPECIES, work, i);
      DoubleVector high = e.mul(head);
      DoubleVector low = e.mul(rest).add(DoubleVector.fromArray(SPECIES, work, STRIP + i));
      DoubleVector rounded = high.add(low).add(ROUNDER + BIAS);
      high.sub(rounded.sub(ROUNDER + BIAS)).add(low).intoArray(work, STRIP + i);
      // An exponent field of all zeros is 0, and of all ones is infinity.
      LongVector field =
          rounded.reinterpretAsLongs().max(ROUNDER_BITS).min(ROUNDER_BITS + 2 * BIAS + 1);
      field.lanewise(LSHL, FRACTION_BITS).reinterpretAsDoubles().intoArray(work, i);
    }
    return 0;
  }

  /** Replaces r by 2^r. */
  private static double exponentiate(
      double[] x,
      double scale,
      double power,
      double @Nullable [] out,
      int start,
      int length,
      double[] work) {
    for (int i = 0; i < length; i += LANES) {
      DoubleVector r = DoubleVector.fromArray(SPECIES, work, STRIP + i);
      DoubleVector r2 = r.mul(r);
      DoubleVector exp = r.mul(E13).add(E12).mul(r2).add(r.mul(E11).add(E10));
      exp = exp.mul(r2).add(r.mul(E9).add(E8)).mul(r2).add(r.mul(E7).add(E6));
      exp = exp.mul(r2).add(r.mul(E5).add(E4)).mul(r2).add(r.mul(E3).add(E2));
      exp = exp.mul(r2).add(r.mul(E1)).add(1.0);
      exp.intoArray(work, STRIP + i);
    }
    return 0;
  }

  /** Takes sign(u)·2^k·2^r as the power of each entry. */
  private static double assemble(
      double[] x,
      double scale,
      double power,
      double @Nullable [] out,
      int start,
      int length,
      double[] work) {
    DoubleVector sums = DoubleVector.zero(SPECIES);
    for (int i = 0; i < length; i += LANES) {
      DoubleVector scaled = DoubleVector.fromArray(SPECIES, x, start + i).mul(scale);
      LongVector bits = scaled.reinterpretAsLongs();
      LongVector sign = bits.and(Long.MIN_VALUE);
      LongVector nonZero = sign.sub(bits).lanewise(ASHR, Long.SIZE - 1);
      LongVector size =
          DoubleVector.fromArray(SPECIES, work, i)
              .mul(DoubleVector.fromArray(SPECIES, work, STRIP + i))
              .reinterpretAsLongs();
      DoubleVector raised = size.and(nonZero).or(sign).reinterpretAsDoubles();
      sums = raised.mul(scaled).add(sums);
      if (out != null) {
        raised.intoArray(out, start + i);
      }
    }
    double[] lanes = zeroLanes();
    DoubleVector.fromArray(SPECIES, lanes, 0).add(sums).intoArray(lanes, 0);
    return total(lanes);
  }
}
