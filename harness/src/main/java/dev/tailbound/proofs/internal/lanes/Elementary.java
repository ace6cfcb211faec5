package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.LANES;
import static dev.tailbound.proofs.internal.lanes.Rows.SPECIES;
import static dev.tailbound.proofs.internal.lanes.Rows.load;
import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.VectorOperators.FMA;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;

/**
 * Adds passes that take elementary functions of every entry, to a few roundoffs. The Vector API's
 * own give other bits once they are compiled, so that results would depend on timing.
 *
 * <p>Each approximation errs by less than half a roundoff.
 */
final class Elementary {
  private static final int FRACTION_BITS = 52;
  private static final long ROOT_HALF = Double.doubleToRawLongBits(Math.sqrt(0.5));
  private static final long ONE = Double.doubleToRawLongBits(1);

  /** Adding this rounds to a whole k, and leaves the exponent field of 2^k in the lowest bits. */
  private static final double ROUNDER = 0x1.8p52 + 1023;

  // Each constant is the sum of its parts.
  private static final double LN2 = 0.6931471805599453;
  private static final double LN2_LOW = 2.3190468138462996e-17;
  private static final double PI_LOW = 1.2246467991473532e-16;
  private static final double PI_LOWEST = -2.9947698097183397e-33;

  // Padé's e^r = (even + odd)/(even − odd), for |r| ≤ ½·ln 2, in the parts of Σ P_k·r^k.
  private static final double P6 = 0x1p-20;
  private static final double P5 = 42 * P6;
  private static final double P4 = 840 * P6;
  private static final double P3 = 10_080 * P6;
  private static final double P2 = 75_600 * P6;
  private static final double P1 = 332_640 * P6;
  private static final double P0 = 665_280 * P6;

  // sin r = r·(1 + Σ S_k·r^2k) for |r| ≤ π/2. The sum over r² is interpolated at Chebyshev's nodes.
  private static final double S1 = -0.16666666666666666;
  private static final double S2 = 0.008333333333333316;
  private static final double S3 = -0.00019841269841254974;
  private static final double S4 = 2.7557319219163234e-6;
  private static final double S5 = -2.5052107616996182e-8;
  private static final double S6 = 1.6058977312464087e-10;
  private static final double S7 = -7.643970296798572e-13;
  private static final double S8 = 2.7314447669863995e-15;

  // Likewise log₂ f = s·(2/ln 2 + Σ L_k·s^2k), with s = (f − 1)/(f + 1) and f within √2 of 1.
  private static final double L1 = 0.961796693925976;
  private static final double L2 = 0.5770780163541355;
  private static final double L3 = 0.412198583898078;
  private static final double L4 = 0.32059873801756367;
  private static final double L5 = 0.2623236397004895;
  private static final double L6 = 0.221189987214124;
  private static final double L7 = 0.21087079476015172;

  private Elementary() {}

  /** Sets out = e^x. It takes |x| ≤ 700, and spoils x. */
  static void exp(Passes passes, double[] out, double[] x) {
    passes.add(() -> reduceByLn2(x, out, x, 1));
    passes.add(() -> scaledExp(out, x, 0));
  }

  /** Sets out = tanh x, for |x| ≤ 350. */
  static void tanh(Passes passes, double[] out, double[] x) {
    double[] r = new double[x.length];
    passes.add(() -> reduceByLn2(r, out, x, 2));
    passes.add(() -> halfTanh(out, r));
  }

  /** Sets out = sin x, for |x| ≤ 2^20. */
  static void sin(Passes passes, double[] out, double[] x) {
    passes.add(() -> reduceByPi(out, x));
    passes.add(() -> smallSin(out));
  }

  /**
   * Sets out = |x|^(b + bLow) − less, where bLow is what rounding took from b. It keeps its digits
   * at less = 1. The error does not grow with |log x|, since the exponent of x is multiplied
   * exactly. Zero counts as 2^−1023, and a power out of range is moved to its end.
   */
  static void power(Passes passes, double[] out, double[] x, double b, double bLow, double less) {
    double[] r = new double[x.length];
    double[] exponent = new double[x.length];
    passes.add(() -> split(exponent, r, x));
    passes.add(() -> logarithm(r));
    passes.add(() -> reducePower(out, r, exponent, b, bLow));
    passes.add(() -> scaledExp(out, r, less));
  }

  /** Replaces 2^k by 2^k·e^r − less. */
  private static void scaledExp(double[] twoToK, double[] reduced, double less) {
    for (int at = 0; at < twoToK.length; at += LANES) {
      DoubleVector r = load(reduced, at);
      DoubleVector scale = load(twoToK, at);
      DoubleVector z = r.mul(r);
      DoubleVector odd = z.fma(P5, P3).lanewise(FMA, z, P1).mul(r);
      DoubleVector even = z.fma(P6, P4).lanewise(FMA, z, P2).lanewise(FMA, z, P0);
      odd.add(odd).div(even.sub(odd)).fma(scale, scale.sub(less)).intoArray(twoToK, at);
    }
  }

  /** Replaces 2^k by (e − 1)/(e + 1), with e = 2^k·e^r. */
  private static void halfTanh(double[] twoToK, double[] reduced) {
    for (int at = 0; at < twoToK.length; at += LANES) {
      DoubleVector r = load(reduced, at);
      DoubleVector scale = load(twoToK, at);
      DoubleVector z = r.mul(r);
      DoubleVector odd = z.fma(P5, P3).lanewise(FMA, z, P1).mul(r);
      DoubleVector even = z.fma(P6, P4).lanewise(FMA, z, P2).lanewise(FMA, z, P0);
      DoubleVector below = scale.sub(1.0);
      DoubleVector above = scale.add(1.0);
      even.fma(below, odd.mul(above)).div(even.fma(above, odd.mul(below))).intoArray(twoToK, at);
    }
  }

  /** Finds r = factor·x − k·ln 2, and 2^k. The factor is a power of 2. */
  private static void reduceByLn2(double[] r, double[] twoToK, double[] x, double factor) {
    DoubleVector head = broadcast(SPECIES, -LN2);
    DoubleVector tail = broadcast(SPECIES, -LN2_LOW);
    for (int at = 0; at < x.length; at += LANES) {
      DoubleVector y = load(x, at).mul(factor);
      DoubleVector rounded = y.fma(1 / LN2, ROUNDER);
      DoubleVector k = rounded.sub(ROUNDER);
      k.fma(tail, k.fma(head, y)).blend(Double.NaN, y.abs().compare(GT, 700.0)).intoArray(r, at);
      rounded
          .reinterpretAsLongs()
          .lanewise(LSHL, FRACTION_BITS)
          .reinterpretAsDoubles()
          .intoArray(twoToK, at);
    }
  }

  /** Finds r = ±(x − k·π) with the same sine. */
  private static void reduceByPi(double[] r, double[] x) {
    DoubleVector head = broadcast(SPECIES, -Math.PI);
    DoubleVector low = broadcast(SPECIES, -PI_LOW);
    DoubleVector lowest = broadcast(SPECIES, -PI_LOWEST);
    for (int at = 0; at < x.length; at += LANES) {
      DoubleVector y = load(x, at);
      DoubleVector rounded = y.fma(1 / Math.PI, 0x1.8p52);
      DoubleVector k = rounded.sub(0x1.8p52);
      LongVector odd = rounded.reinterpretAsLongs().lanewise(LSHL, Long.SIZE - 1);
      k.fma(lowest, k.fma(low, k.fma(head, y)))
          .reinterpretAsLongs()
          .lanewise(XOR, odd)
          .reinterpretAsDoubles()
          .blend(Double.NaN, y.abs().compare(GT, 0x1p20))
          .intoArray(r, at);
    }
  }

  /** Replaces r by sin r, for |r| ≤ π/2. */
  private static void smallSin(double[] reduced) {
    for (int at = 0; at < reduced.length; at += LANES) {
      DoubleVector r = load(reduced, at);
      DoubleVector y = r.mul(r);
      // Two chains take half the time of one.
      DoubleVector z = y.mul(y);
      DoubleVector odd = z.fma(S7, S5).lanewise(FMA, z, S3).lanewise(FMA, z, S1);
      DoubleVector even = z.fma(S8, S6).lanewise(FMA, z, S4).lanewise(FMA, z, S2);
      even.fma(y, odd).fma(y.mul(r), r).intoArray(reduced, at);
    }
  }

  /** With |x| = f·2^e and f within √2 of 1, finds e and s = (f − 1)/(f + 1). */
  private static void split(double[] exponent, double[] s, double[] x) {
    long zero = Double.doubleToRawLongBits(0x1.8p52);
    for (int at = 0; at < x.length; at += LANES) {
      LongVector bits = load(x, at).abs().reinterpretAsLongs().add(ONE - ROOT_HALF);
      LongVector field = bits.lanewise(LSHR, FRACTION_BITS);
      field.add(zero).reinterpretAsDoubles().sub(ROUNDER).intoArray(exponent, at);
      DoubleVector f = bits.and((1L << FRACTION_BITS) - 1).add(ROOT_HALF).reinterpretAsDoubles();
      f.sub(1.0).div(f.add(1.0)).intoArray(s, at);
    }
  }

  /** Replaces s by log₂ f. */
  private static void logarithm(double[] ratios) {
    for (int at = 0; at < ratios.length; at += LANES) {
      DoubleVector s = load(ratios, at);
      DoubleVector y = s.mul(s);
      DoubleVector z = y.mul(y);
      DoubleVector odd = z.fma(L7, L5).lanewise(FMA, z, L3).lanewise(FMA, z, L1);
      DoubleVector even = z.fma(L6, L4).lanewise(FMA, z, L2);
      even.fma(y, odd).lanewise(FMA, y, 2 / LN2).mul(s).intoArray(ratios, at);
    }
  }

  /** Finds 2^k, and replaces log₂ f by r, with |x|^b = 2^k·e^r. */
  private static void reducePower(
      double[] twoToK, double[] r, double[] exponent, double b, double bLow) {
    DoubleVector head = broadcast(SPECIES, b);
    DoubleVector rounder = broadcast(SPECIES, ROUNDER);
    DoubleVector least = broadcast(SPECIES, ROUNDER - 1022);
    DoubleVector most = broadcast(SPECIES, ROUNDER + 1023);
    for (int at = 0; at < r.length; at += LANES) {
      DoubleVector e = load(exponent, at);
      DoubleVector low = load(r, at).fma(head, e.mul(bLow));
      DoubleVector rounded = e.fma(head, low).add(rounder);
      e.fma(head, rounder.sub(rounded)).add(low).mul(LN2).intoArray(r, at);
      rounded
          .blend(least, rounded.lt(least))
          .blend(most, most.lt(rounded))
          .reinterpretAsLongs()
          .lanewise(LSHL, FRACTION_BITS)
          .reinterpretAsDoubles()
          .intoArray(twoToK, at);
    }
  }
}
