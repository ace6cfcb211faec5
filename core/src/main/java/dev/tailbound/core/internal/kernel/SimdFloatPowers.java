package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.FloatPowers.BIAS;
import static dev.tailbound.core.internal.kernel.FloatPowers.EXP;
import static dev.tailbound.core.internal.kernel.FloatPowers.FRACTION;
import static dev.tailbound.core.internal.kernel.FloatPowers.FRACTION_BITS;
import static dev.tailbound.core.internal.kernel.FloatPowers.INFINITE;
import static dev.tailbound.core.internal.kernel.FloatPowers.LEAST_NORMAL;
import static dev.tailbound.core.internal.kernel.FloatPowers.LOG;
import static dev.tailbound.core.internal.kernel.FloatPowers.ONE;
import static dev.tailbound.core.internal.kernel.FloatPowers.ROOT_HALF;
import static dev.tailbound.core.internal.kernel.FloatPowers.ROUNDER;
import static dev.tailbound.core.internal.kernel.FloatPowers.ROUNDER_BITS;
import static dev.tailbound.core.internal.kernel.FloatPowers.lift;
import static dev.tailbound.core.internal.kernel.Scratch.STRIP;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.total;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.zeroLanes;
import static dev.tailbound.core.internal.kernel.SimdFloatSums.SPECIES;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * {@link Loops#signedPowers} on whole vectors of floats.
 *
 * <p>The Vector API's own power changes its last bits when the loop gets compiled, which would
 * break resuming with identical bits, and it is a library call that only some JVMs vectorise.
 */
final class SimdFloatPowers {
  private SimdFloatPowers() {}

  static double signs(float[] x, float[] out, double scale, double power, int from, int end) {
    FloatVector sums = FloatVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      FloatVector scaled = FloatVector.fromArray(SPECIES, x, i).mul((float) scale);
      sums = scaled.abs().add(sums);
      if (out.length > 0) {
        IntVector bits = scaled.reinterpretAsInts();
        IntVector sign = bits.and(Integer.MIN_VALUE);
        IntVector nonZero = sign.sub(bits).lanewise(ASHR, Integer.SIZE - 1);
        nonZero.and(ONE).or(sign).reinterpretAsFloats().intoArray(out, i);
      }
    }
    float[] lanes = zeroLanes();
    FloatVector.fromArray(SPECIES, lanes, 0).add(sums).intoArray(lanes, 0);
    return total(lanes);
  }

  /** For a whole power of at least 1, by products. */
  static double whole(float[] x, float[] out, double scale, double power, int from, int end) {
    FloatVector sums = FloatVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      FloatVector scaled = FloatVector.fromArray(SPECIES, x, i).mul((float) scale);
      FloatVector size = scaled.abs();
      FloatVector product = FloatVector.broadcast(SPECIES, 1f);
      for (int factors = 1; factors < (int) power; factors++) {
        product = size.mul(product);
      }
      FloatVector raised = scaled.mul(product);
      sums = raised.mul(scaled).add(sums);
      if (out.length > 0) {
        raised.intoArray(out, i);
      }
    }
    float[] lanes = zeroLanes();
    FloatVector.fromArray(SPECIES, lanes, 0).add(sums).intoArray(lanes, 0);
    return total(lanes);
  }

  /**
   * The work exceeds the budget that {@link NoInline} describes, so it goes in stages. Their short
   * chains also let the processor overlap more vectors.
   */
  static double strip(float[] x, float[] out, double scale, double power, int from, int end) {
    NoInline.<float[], float[]>run(SimdFloatPowers::logarithm, x, x, scale, power, from, end);
    NoInline.<float[], float[]>run(SimdFloatPowers::reduce, x, x, scale, power, from, end);
    return NoInline.<float[], float[]>run(SimdFloatPowers::raise, x, out, scale, power, from, end);
  }

  /**
   * Fills the halves of the work array with e and a·log₂ f, where |u| = f·2^e, f within √2 of 1.
   */
  private static double logarithm(
      float[] x, float[] out, double scale, double power, int from, int end) {
    double exponent = power - 1;
    FloatVector l0 = FloatVector.broadcast(SPECIES, (float) (exponent * LOG[0]));
    FloatVector l1 = FloatVector.broadcast(SPECIES, (float) (exponent * LOG[1]));
    FloatVector l2 = FloatVector.broadcast(SPECIES, (float) (exponent * LOG[2]));
    FloatVector l3 = FloatVector.broadcast(SPECIES, (float) (exponent * LOG[3]));
    int unlifted = ROUNDER_BITS - lift(power);
    float[] work = Scratch.floats();
    for (int i = 0; i < end - from; i += LANES) {
      FloatVector size = FloatVector.fromArray(SPECIES, x, from + i).mul((float) scale).abs();
      IntVector bits = size.reinterpretAsInts().sub(ROOT_HALF);
      IntVector e = bits.lanewise(ASHR, FRACTION_BITS);
      e.add(unlifted).reinterpretAsFloats().sub(ROUNDER).intoArray(work, i);
      FloatVector f = bits.and(FRACTION).add(ROOT_HALF).reinterpretAsFloats();
      FloatVector s = f.sub(1f).div(f.add(1f));
      FloatVector s2 = s.mul(s);
      FloatVector series = s2.fma(l3, l2).fma(s2, l1).fma(s2, l0);
      series.mul(s).intoArray(work, STRIP + i);
    }
    return 0;
  }

  /** Splits a·(e + log₂ f) into a whole k and a rest r, and replaces the halves by 2^k and r. */
  private static double reduce(
      float[] x, float[] out, double scale, double power, int from, int end) {
    // With a in two parts and e·a − k rounded only once, the error does not grow with |e|.
    float narrow = (float) (power - 1);
    FloatVector head = FloatVector.broadcast(SPECIES, narrow);
    FloatVector tail = FloatVector.broadcast(SPECIES, (float) (power - 1 - narrow));
    FloatVector rounder = FloatVector.broadcast(SPECIES, ROUNDER + BIAS - lift(power));
    float[] work = Scratch.floats();
    for (int i = 0; i < end - from; i += LANES) {
      FloatVector e = FloatVector.fromArray(SPECIES, work, i);
      FloatVector low = e.fma(tail, FloatVector.fromArray(SPECIES, work, STRIP + i));
      FloatVector rounded = e.fma(head, low).add(rounder);
      e.fma(head, rounder.sub(rounded)).add(low).intoArray(work, STRIP + i);
      IntVector field = rounded.reinterpretAsInts().max(LEAST_NORMAL).min(INFINITE);
      field.lanewise(LSHL, FRACTION_BITS).reinterpretAsFloats().intoArray(work, i);
    }
    return 0;
  }

  /** Takes u·2^k·2^r as the power. */
  private static double raise(
      float[] x, float[] out, double scale, double power, int from, int end) {
    FloatVector e0 = FloatVector.broadcast(SPECIES, (float) EXP[0]);
    FloatVector e1 = FloatVector.broadcast(SPECIES, (float) EXP[1]);
    FloatVector e2 = FloatVector.broadcast(SPECIES, (float) EXP[2]);
    FloatVector e3 = FloatVector.broadcast(SPECIES, (float) EXP[3]);
    FloatVector e4 = FloatVector.broadcast(SPECIES, (float) EXP[4]);
    FloatVector e5 = FloatVector.broadcast(SPECIES, (float) EXP[5]);
    FloatVector one = FloatVector.broadcast(SPECIES, 1f);
    FloatVector sums = FloatVector.zero(SPECIES);
    float[] work = Scratch.floats();
    for (int i = 0; i < end - from; i += LANES) {
      FloatVector twoToK = FloatVector.fromArray(SPECIES, work, i);
      FloatVector r = FloatVector.fromArray(SPECIES, work, STRIP + i);
      FloatVector twoToR = r.fma(e5, e4).fma(r, e3).fma(r, e2).fma(r, e1).fma(r, e0).fma(r, one);
      FloatVector scaled = FloatVector.fromArray(SPECIES, x, from + i).mul((float) scale);
      FloatVector raised = scaled.mul(twoToK).mul(twoToR);
      sums = raised.fma(scaled, sums);
      if (out.length > 0) {
        raised.intoArray(out, from + i);
      }
    }
    float[] lanes = zeroLanes();
    FloatVector.fromArray(SPECIES, lanes, 0).add(sums).intoArray(lanes, 0);
    return total(lanes);
  }
}
