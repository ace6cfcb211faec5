package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.Scratch.STRIP;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.SPECIES;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.total;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.zeroLanes;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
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
  private static final int MIN_NORMAL = 1 << FRACTION_BITS;
  private static final int LIFT = FRACTION_BITS * MIN_NORMAL;
  private static final int ONE = Float.floatToRawIntBits(1);

  /** Adding this rounds to a whole number, which then sits in the low bits. */
  private static final float ROUNDER = 0x1.8p23f;

  private static final int ROUNDER_BITS = Float.floatToRawIntBits(ROUNDER);

  // Enough terms that each series is cut off below a quarter of the unit roundoff.
  private static final float L0 = (float) Series.log2(0);
  private static final float L1 = (float) Series.log2(1);
  private static final float L2 = (float) Series.log2(2);
  private static final float L3 = (float) Series.log2(3);
  private static final float L4 = (float) Series.log2(4);
  private static final float E1 = (float) Series.exp2(1);
  private static final float E2 = (float) Series.exp2(2);
  private static final float E3 = (float) Series.exp2(3);
  private static final float E4 = (float) Series.exp2(4);
  private static final float E5 = (float) Series.exp2(5);
  private static final float E6 = (float) Series.exp2(6);
  private static final float E7 = (float) Series.exp2(7);

  private static final float[] NOWHERE = {};

  /** Returns its share of the sum. */
  private interface Stage {
    double run(
        float[] x,
        float scale,
        double power,
        float @Nullable [] out,
        int start,
        int length,
        float[] work);
  }

  /**
   * The work exceeds the budget that {@link Apart} describes, so it is cut up. One call site with
   * many targets keeps the compiler from joining it up again.
   */
  private static final Stage[] STAGES = {
    SimdFloatPowers::lift,
    SimdFloatPowers::split,
    SimdFloatPowers::takeLogarithm,
    SimdFloatPowers::round,
    SimdFloatPowers::exponentiate,
    SimdFloatPowers::assemble
  };

  private SimdFloatPowers() {}

  static double sum(
      float[] x, double scale, double power, float @Nullable [] out, int from, int end) {
    return power >= 1 && power == Math.rint(power)
        ? Apart.<float[]>run(
            SimdFloatPowers::whole, x, out == null ? NOWHERE : out, scale, power, from, end)
        : real(x, (float) scale, power, out, from, end);
  }

  /** For a whole power of at least 1, by products. */
  private static double whole(
      float[] x, float[] out, double scale, double power, int from, int end) {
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

  /** For any power, as 2^(power·(e + log₂ f)), where |u| = f·2^e and f is within √2 of 1. */
  private static double real(
      float[] x, float scale, double power, float @Nullable [] out, int from, int end) {
    float[] work = Scratch.floats();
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
      float[] x,
      float scale,
      double power,
      float @Nullable [] out,
      int start,
      int length,
      float[] work) {
    for (int i = 0; i < length; i += LANES) {
      FloatVector size = FloatVector.fromArray(SPECIES, x, start + i).mul(scale).abs();
      IntVector subnormal =
          size.reinterpretAsInts().sub(MIN_NORMAL).lanewise(ASHR, Integer.SIZE - 1);
      FloatVector factor = subnormal.and(LIFT).add(ONE).reinterpretAsFloats();
      factor.intoArray(work, i);
      size.mul(factor).intoArray(work, STRIP + i);
    }
    return 0;
  }

  /** Replaces them by e and f. */
  private static double split(
      float[] x,
      float scale,
      double power,
      float @Nullable [] out,
      int start,
      int length,
      float[] work) {
    for (int i = 0; i < length; i += LANES) {
      IntVector factor = FloatVector.fromArray(SPECIES, work, i).reinterpretAsInts();
      IntVector lifted = FloatVector.fromArray(SPECIES, work, STRIP + i).reinterpretAsInts();
      IntVector bits = lifted.sub(factor).add(ONE - ROOT_HALF);
      IntVector e = bits.lanewise(ASHR, FRACTION_BITS);
      e.add(ROUNDER_BITS).reinterpretAsFloats().sub(ROUNDER).intoArray(work, i);
      bits.and(MIN_NORMAL - 1).add(ROOT_HALF).reinterpretAsFloats().intoArray(work, STRIP + i);
    }
    return 0;
  }

  /** Replaces f by power·log₂ f. */
  private static double takeLogarithm(
      float[] x,
      float scale,
      double power,
      float @Nullable [] out,
      int start,
      int length,
      float[] work) {
    for (int i = 0; i < length; i += LANES) {
      FloatVector f = FloatVector.fromArray(SPECIES, work, STRIP + i);
      FloatVector s = f.sub(1f).div(f.add(1f));
      // Taking two terms at a time halves the chain of dependent steps.
      FloatVector s2 = s.mul(s);
      FloatVector s4 = s2.mul(s2);
      FloatVector log = s4.mul(L4).add(s2.mul(L3).add(L2)).mul(s4).add(s2.mul(L1).add(L0));
      log.mul(s.mul((float) power)).intoArray(work, STRIP + i);
    }
    return 0;
  }

  /** Replaces the halves by 2^k and r, where k is whole and k + r = power·(e + log₂ f). */
  private static double round(
      float[] x,
      float scale,
      double power,
      float @Nullable [] out,
      int start,
      int length,
      float[] work) {
    // The head has so few bits that e·head is exact: the error does not grow with |e|.
    float head = (float) (Math.rint(power * 0x1p10) * 0x1p-10);
    float rest = (float) (power - head);
    for (int i = 0; i < length; i += LANES) {
      FloatVector e = FloatVector.fromArray(SPECIES, work, i);
      FloatVector high = e.mul(head);
      FloatVector low = e.mul(rest).add(FloatVector.fromArray(SPECIES, work, STRIP + i));
      FloatVector rounded = high.add(low).add(ROUNDER + BIAS);
      high.sub(rounded.sub(ROUNDER + BIAS)).add(low).intoArray(work, STRIP + i);
      // An exponent field of all zeros is 0, and of all ones is infinity.
      IntVector field =
          rounded.reinterpretAsInts().max(ROUNDER_BITS).min(ROUNDER_BITS + 2 * BIAS + 1);
      field.lanewise(LSHL, FRACTION_BITS).reinterpretAsFloats().intoArray(work, i);
    }
    return 0;
  }

  /** Replaces r by 2^r. */
  private static double exponentiate(
      float[] x,
      float scale,
      double power,
      float @Nullable [] out,
      int start,
      int length,
      float[] work) {
    for (int i = 0; i < length; i += LANES) {
      FloatVector r = FloatVector.fromArray(SPECIES, work, STRIP + i);
      FloatVector r2 = r.mul(r);
      FloatVector exp = r.mul(E7).add(E6).mul(r2).add(r.mul(E5).add(E4));
      exp = exp.mul(r2).add(r.mul(E3).add(E2)).mul(r2).add(r.mul(E1)).add(1f);
      exp.intoArray(work, STRIP + i);
    }
    return 0;
  }

  /** Takes sign(u)·2^k·2^r as the power of each entry. */
  private static double assemble(
      float[] x,
      float scale,
      double power,
      float @Nullable [] out,
      int start,
      int length,
      float[] work) {
    FloatVector sums = FloatVector.zero(SPECIES);
    for (int i = 0; i < length; i += LANES) {
      FloatVector scaled = FloatVector.fromArray(SPECIES, x, start + i).mul(scale);
      IntVector bits = scaled.reinterpretAsInts();
      IntVector sign = bits.and(Integer.MIN_VALUE);
      IntVector nonZero = sign.sub(bits).lanewise(ASHR, Integer.SIZE - 1);
      IntVector size =
          FloatVector.fromArray(SPECIES, work, i)
              .mul(FloatVector.fromArray(SPECIES, work, STRIP + i))
              .reinterpretAsInts();
      FloatVector raised = size.and(nonZero).or(sign).reinterpretAsFloats();
      sums = raised.mul(scaled).add(sums);
      if (out != null) {
        raised.intoArray(out, start + i);
      }
    }
    float[] lanes = zeroLanes();
    FloatVector.fromArray(SPECIES, lanes, 0).add(sums).intoArray(lanes, 0);
    return total(lanes);
  }
}
