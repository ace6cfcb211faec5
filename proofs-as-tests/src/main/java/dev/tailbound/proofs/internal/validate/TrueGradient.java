package dev.tailbound.proofs.internal.validate;

import dev.tailbound.core.Norm;
import dev.tailbound.proofs.Objective;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * ‖∇F(w_t)‖ and ‖m_t − ∇F(w_t)‖ along a path. It need not be refreshed at every step: k steps on,
 * the gradient has moved by at most kLη, which is added, so that neither is ever understated.
 */
final class TrueGradient {
  private final Objective objective;
  private final Norm<double[]> norm;
  private final double changePerStep;
  private final double @Dual [] gradient;
  private final double @Dual [] difference;
  private double size;
  private long refreshed;

  TrueGradient(Objective objective, double eta) {
    this.objective = objective;
    this.norm = objective.norm();
    this.changePerStep = objective.gradientLipschitz() * eta;
    this.gradient = new double @Dual [objective.dimension()];
    this.difference = new double @Dual [objective.dimension()];
  }

  void refresh(long t, double @Primal [] w) {
    objective.gradient(w, gradient);
    size = norm.dual(gradient);
    refreshed = t;
  }

  long age(long t) {
    return t - refreshed;
  }

  double norm(long t) {
    return size + age(t) * changePerStep;
  }

  double distance(long t, double @Dual [] momentum) {
    for (int i = 0; i < difference.length; i++) {
      difference[i] = momentum[i] - gradient[i];
    }
    return norm.dual(difference) + age(t) * changePerStep;
  }
}
