package dev.tailbound.proofs;

import dev.tailbound.proofs.internal.problem.BoundedCurve;
import dev.tailbound.proofs.internal.problem.Curve;

/** Functions φ of one variable with three bounded derivatives, and with the infimum φ(0) = 0. */
public enum Shape {
  /** 1 − cos x. */
  COSINE(BoundedCurve.COSINE),
  /** log(1 + x²). */
  LOG_SQUARE(BoundedCurve.LOG_SQUARE),
  /** x²/(1 + x²). */
  RATIONAL(BoundedCurve.RATIONAL),
  /** 1 − exp(−x²/2). */
  GAUSSIAN_WELL(BoundedCurve.GAUSSIAN_WELL),
  /** log cosh x, the one that is convex. */
  LOG_COSH(BoundedCurve.LOG_COSH);

  private final BoundedCurve curve;

  Shape(BoundedCurve curve) {
    this.curve = curve;
  }

  Curve curve() {
    return curve;
  }
}
