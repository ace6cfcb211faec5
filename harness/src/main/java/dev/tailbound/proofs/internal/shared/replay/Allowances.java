package dev.tailbound.proofs.internal.shared.replay;

/**
 * How far the honest arithmetic of a stranger's code can stray.
 *
 * @param format that of the weights, gradients and state
 * @param unit its roundoff, plus that of the replay
 * @param directionFormat that of a matrix's direction
 * @param clipEpsilon what may be added to the norm in the clip without being declared
 */
public record Allowances(
    FloatFormat format, double unit, FloatFormat directionFormat, double clipEpsilon) {
  /** What PyTorch's clip_grad_norm_ adds. */
  private static final double TORCH_CLIP_EPSILON = 1e-6;

  /** The worst case of so many terms covers every pairwise or blocked sum. */
  private static final int BLOCK = 4096;

  /** PyTorch's CPU norm is one running sum in each of these lanes. */
  private static final int LANES = 8;

  /** Up to this length, a plain loop is allowed for too. Beyond it, a loop would cost the power. */
  private static final int LONGEST_LOOP = 1 << 19;

  private static final double SIXTEEN_DIGITS = 5e-16;

  /** Returns that of a framework. */
  public static Allowances of(FloatFormat format, FloatFormat directionFormat) {
    return new Allowances(
        format,
        format.unit() + FloatFormat.DOUBLE.unit(),
        directionFormat,
        format == FloatFormat.DOUBLE ? 0 : TORCH_CLIP_EPSILON);
  }

  /** Returns the roundoff of sums, and of scalars such as 1 − β. */
  double wideUnit() {
    return format == format.accumulator() ? unit : format.accumulator().unit();
  }

  double underflow() {
    return format.underflow();
  }

  /** Bounds the distance of a logged number from the stored one that its digits identify. */
  double ofText(double x) {
    return format == FloatFormat.DOUBLE
        ? SIXTEEN_DIGITS * Math.abs(x)
        : format.round(x) == x ? 0 : unit * Math.abs(x) + underflow();
  }

  /** Bounds the relative error of the l_q norm of v, which is spread over so many tensors. */
  double ofNorm(double[] v, double q, double norm, int tensors) {
    if (Double.isInfinite(q) || norm == 0) {
      return 2 * unit;
    }
    boolean inFloats = format != FloatFormat.DOUBLE;
    double error = ((inFloats ? Math.min(v.length, BLOCK) : v.length) + 8) * wideUnit();
    if (inFloats && v.length > BLOCK) {
      error += 2 * runningSumError(v, q, norm) / q;
    }
    if (format != format.accumulator()) {
      // Each tensor's share is stored in 16 bits before it joins the others.
      error += (3 + tensors / q) * unit;
    }
    // Rounding an exponent moves a power by |ln result| roundoffs.
    return q == 2 || q == 1 ? error : error + (2 * Math.abs(Math.log(norm)) + 4 * q + 16) * unit;
  }

  /** A long running sum drops small terms, by an amount that the data decide. So it is measured. */
  private static double runningSumError(double[] v, double q, double norm) {
    double scale = Math.scalb(1.0, -Math.getExponent(norm));
    int mask = v.length > LONGEST_LOOP ? LANES - 1 : 0;
    float[] lanes = new float[LANES];
    double exact = 0;
    double worst = 0;
    for (int i = 0; i < v.length; i++) {
      double x = Math.abs(v[i]) * scale;
      double term = q == 2 ? x * x : Math.pow(x, q);
      lanes[i & mask] += (float) term;
      exact += term;
      if (i % BLOCK == 0 || i == v.length - 1) {
        double sum = 0;
        for (float lane : lanes) {
          sum += lane;
        }
        worst = Math.max(worst, Math.abs(sum - exact));
      }
    }
    return worst / exact;
  }
}
