package dev.tailbound.proofs;

/**
 * A function φ of one variable, with its first two derivatives and bounds on the first three. It
 * must be thread-safe.
 */
public interface Curve {
  double value(double x);

  double slope(double x);

  double curvature(double x);

  /** Returns sup |φ′|, sup |φ″| or sup |φ‴|, for the order 1, 2 or 3. The second must be finite. */
  double bound(int order);

  double infimum();
}
