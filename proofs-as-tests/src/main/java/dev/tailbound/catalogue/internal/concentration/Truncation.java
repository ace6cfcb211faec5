package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.TruncatedSum;
import dev.tailbound.core.Smoothness;
import java.util.List;

/** The constants that the bounds on clipped sums need. */
record Truncation(Smoothness smoothness, double moment, double tau, List<Term> terms) {
  /** So many terms with one weight b_t and one moment bound G_t. */
  record Term(long count, double weight, double momentBound) {}

  /** The constants of the reference values. */
  static Truncation reference(Smoothness smoothness) {
    return new Truncation(
        smoothness, 1.5, 10, List.of(new Term(100, 0.5, 3), new Term(1, -0.75, 1)));
  }

  TruncatedSum sum() {
    TruncatedSum sum = TruncatedSum.of(smoothness, moment, tau);
    for (Term term : terms) {
      sum = sum.plusRepeated(term.count(), term.weight(), term.momentBound());
    }
    return sum;
  }

  /**
   * Returns linear·CBτl + bias·Σ b·G^p/τ^(p−1) + root·(C·Σ b^r·G^p·τ^(r−p))^(1/r)·√l, to the letter
   * of Lemmas 8 and 9: no absolute values, and the power p of G whatever r is.
   */
  double printed(double linear, double bias, double root, double delta) {
    double r = smoothness.exponent();
    double c = smoothness.constant();
    double l = Math.log(3 / delta);
    double largest = Double.NEGATIVE_INFINITY;
    double biases = 0;
    double powers = 0;
    for (Term term : terms) {
      double mass = (double) term.count() * Math.pow(term.momentBound(), moment);
      largest = Math.max(largest, term.weight());
      biases += term.weight() * mass / Math.pow(tau, moment - 1);
      powers += Math.pow(term.weight(), r) * mass * Math.pow(tau, r - moment);
    }
    return linear * c * largest * tau * l
        + bias * biases
        + root * Math.pow(c * powers, 1 / r) * Math.sqrt(l);
  }
}
