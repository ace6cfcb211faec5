package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.LANES;
import static dev.tailbound.proofs.internal.lanes.Rows.SPECIES;
import static dev.tailbound.proofs.internal.lanes.Rows.load;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;

/**
 * Adds passes that take elementary functions of every entry, to a few roundoffs. The Vector API's
 * own give other bits once they are compiled, so that results would depend on timing.
 */
final class Elementary {
  /** The first term left out of each series is below a quarter of a roundoff. */
  private static final int TERMS = 13;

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

  private Elementary() {}

  /**
   * Sets out = e^x − less, which keeps its digits at less = 1. It takes |x| ≤ 700, and spoils x.
   */
  static void exp(Passes passes, double[] out, double[] x, double less) {
    double[] twoToK = new double[x.length];
    passes.add(() -> Rows.confine(x, -700, 700));
    passes.add(() -> reduceByLn2(x, twoToK));
    scaledExp(passes, out, x, twoToK, less);
  }

  /** Sets out = sin x, for |x| ≤ 2^20. */
  static void sin(Passes passes, double[] out, double[] x) {
    double[] r = new double[x.length];
    double[] sine = series(k -> (k % 2 == 0 ? 1 : -1) / factorial(2 * k + 1));
    passes.add(() -> reduceByPi(r, out, x));
    passes.add(() -> polynomial(out, sine, out));
    passes.add(() -> Rows.multiply(out, out, r));
  }

  /**
   * Sets out = x·|x|^(b + bLow), where bLow is what rounding took from b. The error does not grow
   * with |log x|, since the exponent of x is multiplied exactly.
   */
  static void oddPower(Passes passes, double[] out, double[] x, double b, double bLow) {
    double[] exponent = new double[x.length];
    double[] s = new double[x.length];
    double[] logarithm = series(k -> 2 * b / (LN2 * (2 * k + 1)));
    passes.add(() -> split(exponent, s, out, x));
    passes.add(() -> polynomial(out, logarithm, out));
    passes.add(() -> reducePower(exponent, s, out, b, bLow));
    scaledExp(passes, out, s, exponent, 0);
    passes.add(() -> Rows.multiply(out, out, x));
  }

  /** Sets out = 2^k·e^r − less, for |r| ≤ ½·ln 2. */
  private static void scaledExp(
      Passes passes, double[] out, double[] r, double[] twoToK, double less) {
    double[] exponential = series(k -> 1 / factorial(k + 1));
    passes.add(() -> polynomial(out, exponential, r));
    passes.add(
        () -> {
          for (int at = 0; at < out.length; at += LANES) {
            DoubleVector scale = load(twoToK, at);
            load(out, at).mul(load(r, at)).fma(scale, scale.sub(less)).intoArray(out, at);
          }
        });
  }

  private static double[] series(IntToDoubleFunction coefficient) {
    double[] terms = new double[TERMS];
    Arrays.setAll(terms, coefficient);
    return terms;
  }

  private static double factorial(int n) {
    return n == 0 ? 1 : n * factorial(n - 1);
  }

  private static DoubleVector all(double value) {
    return DoubleVector.broadcast(SPECIES, value);
  }

  private static void polynomial(double[] out, double[] c, double[] x) {
    DoubleVector c0 = all(c[0]);
    DoubleVector c1 = all(c[1]);
    DoubleVector c2 = all(c[2]);
    DoubleVector c3 = all(c[3]);
    DoubleVector c4 = all(c[4]);
    DoubleVector c5 = all(c[5]);
    DoubleVector c6 = all(c[6]);
    DoubleVector c7 = all(c[7]);
    DoubleVector c8 = all(c[8]);
    DoubleVector c9 = all(c[9]);
    DoubleVector c10 = all(c[10]);
    DoubleVector c11 = all(c[11]);
    DoubleVector c12 = all(c[12]);
    for (int at = 0; at < out.length; at += LANES) {
      DoubleVector y = load(x, at);
      // Two chains take half the time of one.
      DoubleVector z = y.mul(y);
      DoubleVector even = z.fma(c12, c10).fma(z, c8).fma(z, c6).fma(z, c4).fma(z, c2);
      DoubleVector odd = z.fma(c11, c9).fma(z, c7).fma(z, c5).fma(z, c3).fma(z, c1);
      even.fma(y, odd).fma(y, c0).intoArray(out, at);
    }
  }

  private static DoubleVector twoTo(DoubleVector rounded) {
    return rounded
        .reinterpretAsLongs()
        .lanewise(VectorOperators.LSHL, FRACTION_BITS)
        .reinterpretAsDoubles();
  }

  /** Replaces x by x − k·ln 2. */
  private static void reduceByLn2(double[] x, double[] twoToK) {
    for (int at = 0; at < x.length; at += LANES) {
      DoubleVector y = load(x, at);
      DoubleVector rounded = y.mul(1 / LN2).add(ROUNDER);
      DoubleVector k = rounded.sub(ROUNDER);
      k.fma(all(-LN2_LOW), k.fma(all(-LN2), y)).intoArray(x, at);
      twoTo(rounded).intoArray(twoToK, at);
    }
  }

  /** Finds r = ±(x − k·π) with the same sine, and its square. */
  private static void reduceByPi(double[] r, double[] squares, double[] x) {
    for (int at = 0; at < x.length; at += LANES) {
      DoubleVector y = load(x, at);
      DoubleVector rounded = y.mul(1 / Math.PI).add(0x1.8p52);
      DoubleVector k = rounded.sub(0x1.8p52);
      DoubleVector rest = k.fma(all(-PI_LOWEST), k.fma(all(-PI_LOW), k.fma(all(-Math.PI), y)));
      LongVector odd = rounded.reinterpretAsLongs().lanewise(VectorOperators.LSHL, Long.SIZE - 1);
      rest.reinterpretAsLongs()
          .lanewise(VectorOperators.XOR, odd)
          .reinterpretAsDoubles()
          .intoArray(r, at);
      rest.mul(rest).blend(Double.NaN, all(0x1p20).lt(y.abs())).intoArray(squares, at);
    }
  }

  /** With |x| = f·2^e and f within √2 of 1, finds e, s = (f − 1)/(f + 1) and s². */
  private static void split(double[] exponent, double[] s, double[] squares, double[] x) {
    long zero = Double.doubleToRawLongBits(0x1.8p52);
    for (int at = 0; at < x.length; at += LANES) {
      LongVector bits = load(x, at).abs().reinterpretAsLongs().add(ONE - ROOT_HALF);
      LongVector field = bits.lanewise(VectorOperators.LSHR, FRACTION_BITS);
      field.add(zero).reinterpretAsDoubles().sub(ROUNDER).intoArray(exponent, at);
      DoubleVector f = bits.and((1L << FRACTION_BITS) - 1).add(ROOT_HALF).reinterpretAsDoubles();
      DoubleVector ratio = f.sub(1.0).div(f.add(1.0));
      ratio.intoArray(s, at);
      ratio.mul(ratio).intoArray(squares, at);
    }
  }

  /** Replaces e and s by 2^k and r with |x|^b = 2^k·e^r. A k out of range is moved to its end. */
  private static void reducePower(
      double[] exponent, double[] s, double[] series, double b, double bLow) {
    DoubleVector head = all(b);
    DoubleVector rounder = all(ROUNDER);
    DoubleVector least = all(ROUNDER - 1022);
    DoubleVector most = all(ROUNDER + 1023);
    for (int at = 0; at < s.length; at += LANES) {
      DoubleVector e = load(exponent, at);
      DoubleVector low = load(series, at).fma(load(s, at), e.mul(bLow));
      DoubleVector rounded = e.fma(head, low).add(rounder);
      e.fma(head, rounder.sub(rounded)).add(low).mul(LN2).intoArray(s, at);
      twoTo(rounded.blend(least, rounded.lt(least)).blend(most, most.lt(rounded)))
          .intoArray(exponent, at);
    }
  }
}
