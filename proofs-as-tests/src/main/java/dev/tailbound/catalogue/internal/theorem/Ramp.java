package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.proofs.Curve;

/**
 * Curves whose slope reaches 1 as soon as their smoothness allows, and stays there. A start at that
 * point has a steep gradient and a small gap, so the bounds say something after the fewest steps.
 */
enum Ramp implements Curve {
  /** Huber's function: φ′(x) = x up to 1. */
  CORNERED(1, 0, Double.POSITIVE_INFINITY),
  /** φ′(x) = x − x²/4 up to 2, which has the Lipschitz Hessian that Algorithm 2 needs. */
  ROUNDED(2, 0.5, 0.5);

  final double knee;
  private final double bend;
  private final double third;

  Ramp(double knee, double bend, double third) {
    this.knee = knee;
    this.bend = bend;
    this.third = third;
  }

  static Ramp suiting(Method method) {
    return method == Method.NSGD ? CORNERED : ROUNDED;
  }

  @Override
  public double value(double x) {
    double inner = Math.min(Math.abs(x), knee);
    return inner * inner * (0.5 - bend * inner / 6) + (Math.abs(x) - inner);
  }

  @Override
  public double slope(double x) {
    return Math.abs(x) < knee ? x * (1 - bend * Math.abs(x) / 2) : Math.signum(x);
  }

  @Override
  public double curvature(double x) {
    return Math.abs(x) < knee ? 1 - bend * Math.abs(x) : 0;
  }

  @Override
  public double bound(int order) {
    return order == 3 ? third : 1;
  }

  @Override
  public double infimum() {
    return 0;
  }
}
