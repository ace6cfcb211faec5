package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.proofs.Curve;

/**
 * φ(x) = a·x + b·x²/2 + c·x³/6, on which the Taylor bounds are equalities. Its slope is unbounded,
 * so no theorem applies to it, and its bound on φ″ holds only for |x| ≤ {@link #REACH}.
 */
public record Cubic(double a, double b, double c) implements Curve {
  public static final double REACH = 100;

  @Override
  public double value(double x) {
    return x * (a + x * (b / 2 + x * c / 6));
  }

  @Override
  public double slope(double x) {
    return a + x * (b + x * c / 2);
  }

  @Override
  public double curvature(double x) {
    return b + x * c;
  }

  @Override
  public double bound(int order) {
    return switch (order) {
      case 1 -> Double.POSITIVE_INFINITY;
      case 2 -> Math.abs(b) + REACH * Math.abs(c);
      default -> Math.abs(c);
    };
  }

  @Override
  public double infimum() {
    return Double.NEGATIVE_INFINITY;
  }
}
