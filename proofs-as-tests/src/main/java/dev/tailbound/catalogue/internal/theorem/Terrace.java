package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.proofs.Curve;

/**
 * A steep descent at 0, a long gentle one, and a steep one again at {@link #LENGTH}. A run that
 * ends there is still descending, so the corollaries' witness is not simply its last iterate.
 *
 * <p>With k(x) = (1 + x²)^(−3/2), the slope is −0.02 − k(x) − k(x − LENGTH). Here |k| ≤ 1, |k′| ≤
 * 0.86 and |k″| ≤ 3, and the farther of the two adds less than 0.02 to each.
 */
record Terrace() implements Curve {
  static final double LENGTH = 7.5;

  private static final double GENTLE = 0.02;

  @Override
  public double value(double x) {
    double y = x - LENGTH;
    return -GENTLE * x - x / Math.sqrt(1 + x * x) - y / Math.sqrt(1 + y * y);
  }

  @Override
  public double slope(double x) {
    return -GENTLE - bump(x) - bump(x - LENGTH);
  }

  @Override
  public double curvature(double x) {
    double y = x - LENGTH;
    return 3 * x * bump(x) / (1 + x * x) + 3 * y * bump(y) / (1 + y * y);
  }

  private static double bump(double x) {
    double s = 1 + x * x;
    return 1 / (s * Math.sqrt(s));
  }

  @Override
  public double bound(int order) {
    return order == 1 ? 1.04 : order == 2 ? 0.88 : 3.02;
  }

  @Override
  public double infimum() {
    return Double.NEGATIVE_INFINITY;
  }
}
