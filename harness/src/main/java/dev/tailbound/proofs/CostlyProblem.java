package dev.tailbound.proofs;

import dev.tailbound.qual.Primal;

/**
 * A problem whose true gradient costs far more than a stochastic one, as a mean over data does, and
 * whose L is certain. Trials compute that gradient only now and then, and bound it in between.
 */
public interface CostlyProblem extends Problem {
  /** Whether {@link #momentBound} holds at every point, rather than at the start alone. */
  boolean momentIsBounded();

  /** Returns (E‖∇f(w, z)‖_*^moment)^(1/moment), or a bound on it, at one point. */
  double momentAt(double @Primal [] w, double moment);

  /** Returns a bound on the norm of every stochastic gradient, which may be infinite. */
  double largestGradient();
}
