package dev.tailbound.core.internal;

import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Dual;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The l_q norm for 1 ≤ q ≤ ∞, with d(v) = sign(v)·(|v|/‖v‖)^(q − 1). */
public final class PowerWorkingNorm<V> extends WorkingNorm<V> {
  /** A vector power errs by a few times q roundoffs, and spans q binades for each one of v. */
  private static final double LARGEST_KERNEL_EXPONENT = 32;

  private final double q;
  private final @AnySide V powers;

  /** The array {@code powers} is written only by {@link #aim}. */
  public PowerWorkingNorm(Sweeps<V> sweeps, double q, @AnySide V powers) {
    super(sweeps);
    this.q = q;
    this.powers = powers;
  }

  @Override
  public void measure(@Dual V v) {
    measure(v, null);
  }

  /** Returns ‖v‖_q, for a vector of either side. */
  public double normOf(@AnySide V v) {
    measure(v, null);
    return norm();
  }

  @Override
  public void aim(@Dual V v, double sumSquares) {
    measure(v, powers);
  }

  @Override
  protected @AnySide V heading(@Dual V v) {
    return powers;
  }

  private void measure(@AnySide V v, @Nullable @AnySide V out) {
    headingUnit = 1;
    headingRelative = 1;
    if (q <= LARGEST_KERNEL_EXPONENT && measureByKernel(v, 1, out)) {
      return;
    }
    double max = sweeps.maxAbs(v);
    unit = max;
    relative = 1;
    if (max == 0 || !Double.isFinite(max)) {
      return;
    }
    if (q == Double.POSITIVE_INFINITY) {
      if (out != null) {
        pointAlongLargest(v, max, out);
      }
      return;
    }
    // Below q = 2, entries that scaling would flush to zero still matter to the direction.
    double scale = Math.scalb(1.0, -Math.getExponent(max));
    if (q > 2
        && q <= LARGEST_KERNEL_EXPONENT
        && max >= sweeps.precision().minNormal()
        && sweeps.precision().holds(scale)
        && measureByKernel(v, scale, out)) {
      return;
    }
    double sum = WideRange.relativePowers(sweeps, v, max, q, out);
    relative = root(sum);
    headingRelative = sum / relative;
  }

  private boolean measureByKernel(@AnySide V v, double scale, @Nullable @AnySide V out) {
    double sum = sweeps.signedPowers(v, scale, q - 1, out);
    if (!sweeps.precision().trusts(sum)) {
      return false;
    }
    double root = root(sum);
    // The unit carries the magnitude, so that τ/relative and η/headingRelative stay in range.
    unit = scale == 1 ? root : 1 / scale;
    relative = scale == 1 ? 1 : root;
    headingUnit = sum / root;
    return true;
  }

  private double root(double sum) {
    double root = Math.pow(sum, 1 / q);
    if (sum > 0x1p-8 && sum < 0x1p8) {
      return root;
    }
    // Rounding 1/q costs ln(root) roundoffs, which one Newton step wins back.
    return root + root * ((sum / root / Math.pow(root, q - 1) - 1) / q);
  }

  private void pointAlongLargest(@AnySide V v, double max, @AnySide V out) {
    int largest = 0;
    while (Math.abs(sweeps.get(v, largest)) != max) {
      largest++;
    }
    double sign = Math.signum(sweeps.get(v, largest));
    sweeps.clear(out);
    sweeps.set(out, largest, sign);
  }
}
