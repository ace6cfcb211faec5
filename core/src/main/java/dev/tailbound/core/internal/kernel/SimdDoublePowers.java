package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.DoublePowers.BIAS;
import static dev.tailbound.core.internal.kernel.DoublePowers.EXP;
import static dev.tailbound.core.internal.kernel.DoublePowers.FRACTION;
import static dev.tailbound.core.internal.kernel.DoublePowers.FRACTION_BITS;
import static dev.tailbound.core.internal.kernel.DoublePowers.INFINITE;
import static dev.tailbound.core.internal.kernel.DoublePowers.LEAST_NORMAL;
import static dev.tailbound.core.internal.kernel.DoublePowers.LOG;
import static dev.tailbound.core.internal.kernel.DoublePowers.ONE;
import static dev.tailbound.core.internal.kernel.DoublePowers.ROOT_HALF;
import static dev.tailbound.core.internal.kernel.DoublePowers.ROUNDER;
import static dev.tailbound.core.internal.kernel.DoublePowers.ROUNDER_BITS;
import static dev.tailbound.core.internal.kernel.DoublePowers.lift;
import static dev.tailbound.core.internal.kernel.Scratch.STRIP;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.total;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.zeroLanes;
import static dev.tailbound.core.internal.kernel.SimdDoubleSums.SPECIES;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;

/** {@link SimdFloatPowers} for doubles. The reasons for each step are given there. */
final class SimdDoublePowers {
  private SimdDoublePowers() {}

  static double signs(double[] x, double[] out, double scale, double power, int from, int end) {
    DoubleVector sums = DoubleVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      DoubleVector scaled = DoubleVector.fromArray(SPECIES, x, i).mul(scale);
      sums = scaled.abs().add(sums);
      if (out.length > 0) {
        LongVector bits = scaled.reinterpretAsLongs();
        LongVector sign = bits.and(Long.MIN_VALUE);
        LongVector nonZero = sign.sub(bits).lanewise(ASHR, Long.SIZE - 1);
        nonZero.and(ONE).or(sign).reinterpretAsDoubles().intoArray(out, i);
      }
    }
    double[] lanes = zeroLanes();
    DoubleVector.fromArray(SPECIES, lanes, 0).add(sums).intoArray(lanes, 0);
    return total(lanes);
  }

  /** For a whole power of at least 1, by products. */
  static double whole(double[] x, double[] out, double scale, double power, int from, int end) {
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

  /** The work exceeds the budget that {@link NoInline} describes, so it goes in stages. */
  static double strip(double[] x, double[] out, double scale, double power, int from, int end) {
    NoInline.<double[], double[]>run(SimdDoublePowers::logarithm, x, x, scale, power, from, end);
    NoInline.<double[], double[]>run(SimdDoublePowers::reduce, x, x, scale, power, from, end);
    return NoInline.<double[], double[]>run(
        SimdDoublePowers::raise, x, out, scale, power, from, end);
  }

  /**
   * Fills the halves of the work array with e and a·log₂ f, where |u| = f·2^e, f within √2 of 1.
   */
  private static double logarithm(
      double[] x, double[] out, double scale, double power, int from, int end) {
    double exponent = power - 1;
    DoubleVector l0 = DoubleVector.broadcast(SPECIES, exponent * LOG[0]);
    DoubleVector l1 = DoubleVector.broadcast(SPECIES, exponent * LOG[1]);
    DoubleVector l2 = DoubleVector.broadcast(SPECIES, exponent * LOG[2]);
    DoubleVector l3 = DoubleVector.broadcast(SPECIES, exponent * LOG[3]);
    DoubleVector l4 = DoubleVector.broadcast(SPECIES, exponent * LOG[4]);
    DoubleVector l5 = DoubleVector.broadcast(SPECIES, exponent * LOG[5]);
    DoubleVector l6 = DoubleVector.broadcast(SPECIES, exponent * LOG[6]);
    DoubleVector l7 = DoubleVector.broadcast(SPECIES, exponent * LOG[7]);
    long unlifted = ROUNDER_BITS - lift(power);
    double[] work = Scratch.doubles();
    for (int i = 0; i < end - from; i += LANES) {
      DoubleVector size = DoubleVector.fromArray(SPECIES, x, from + i).mul(scale).abs();
      LongVector bits = size.reinterpretAsLongs().sub(ROOT_HALF);
      LongVector e = bits.lanewise(ASHR, FRACTION_BITS);
      e.add(unlifted).reinterpretAsDoubles().sub(ROUNDER).intoArray(work, i);
      DoubleVector f = bits.and(FRACTION).add(ROOT_HALF).reinterpretAsDoubles();
      DoubleVector s = f.sub(1.0).div(f.add(1.0));
      DoubleVector s2 = s.mul(s);
      DoubleVector series =
          s2.fma(l7, l6).fma(s2, l5).fma(s2, l4).fma(s2, l3).fma(s2, l2).fma(s2, l1).fma(s2, l0);
      series.mul(s).intoArray(work, STRIP + i);
    }
    return 0;
  }

  /** Replaces the halves by 2^k and r. */
  private static double reduce(
      double[] x, double[] out, double scale, double power, int from, int end) {
    DoubleVector head = DoubleVector.broadcast(SPECIES, power - 1);
    DoubleVector rounder = DoubleVector.broadcast(SPECIES, ROUNDER + BIAS - lift(power));
    double[] work = Scratch.doubles();
    for (int i = 0; i < end - from; i += LANES) {
      DoubleVector e = DoubleVector.fromArray(SPECIES, work, i);
      DoubleVector low = DoubleVector.fromArray(SPECIES, work, STRIP + i);
      DoubleVector rounded = e.fma(head, low).add(rounder);
      e.fma(head, rounder.sub(rounded)).add(low).intoArray(work, STRIP + i);
      LongVector field = rounded.reinterpretAsLongs().max(LEAST_NORMAL).min(INFINITE);
      field.lanewise(LSHL, FRACTION_BITS).reinterpretAsDoubles().intoArray(work, i);
    }
    return 0;
  }

  /** Takes u·2^k·2^r as the power. */
  private static double raise(
      double[] x, double[] out, double scale, double power, int from, int end) {
    DoubleVector e0 = DoubleVector.broadcast(SPECIES, EXP[0]);
    DoubleVector e1 = DoubleVector.broadcast(SPECIES, EXP[1]);
    DoubleVector e2 = DoubleVector.broadcast(SPECIES, EXP[2]);
    DoubleVector e3 = DoubleVector.broadcast(SPECIES, EXP[3]);
    DoubleVector e4 = DoubleVector.broadcast(SPECIES, EXP[4]);
    DoubleVector e5 = DoubleVector.broadcast(SPECIES, EXP[5]);
    DoubleVector e6 = DoubleVector.broadcast(SPECIES, EXP[6]);
    DoubleVector e7 = DoubleVector.broadcast(SPECIES, EXP[7]);
    DoubleVector e8 = DoubleVector.broadcast(SPECIES, EXP[8]);
    DoubleVector e9 = DoubleVector.broadcast(SPECIES, EXP[9]);
    DoubleVector e10 = DoubleVector.broadcast(SPECIES, EXP[10]);
    DoubleVector one = DoubleVector.broadcast(SPECIES, 1.0);
    DoubleVector sums = DoubleVector.zero(SPECIES);
    double[] work = Scratch.doubles();
    for (int i = 0; i < end - from; i += LANES) {
      DoubleVector twoToK = DoubleVector.fromArray(SPECIES, work, i);
      DoubleVector r = DoubleVector.fromArray(SPECIES, work, STRIP + i);
      DoubleVector twoToR =
          r.fma(e10, e9)
              .fma(r, e8)
              .fma(r, e7)
              .fma(r, e6)
              .fma(r, e5)
              .fma(r, e4)
              .fma(r, e3)
              .fma(r, e2)
              .fma(r, e1)
              .fma(r, e0)
              .fma(r, one);
      DoubleVector scaled = DoubleVector.fromArray(SPECIES, x, from + i).mul(scale);
      DoubleVector raised = scaled.mul(twoToK).mul(twoToR);
      sums = raised.fma(scaled, sums);
      if (out.length > 0) {
        raised.intoArray(out, from + i);
      }
    }
    double[] lanes = zeroLanes();
    DoubleVector.fromArray(SPECIES, lanes, 0).add(sums).intoArray(lanes, 0);
    return total(lanes);
  }
}
