package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.qual.Dual;
import java.util.function.DoubleUnaryOperator;

/** A noise-free run of 6e7 steps on F(w) = 1 − cos w, where G = L = ρ = C = 1 and p = 2. */
record CosineRun(Plan plan, double start) {
  static CosineRun of(Method method, double alpha, double eta, double start) {
    Assumptions given = Assumptions.of(2, 1, 1, 2).withHessianLipschitz(1);
    return new CosineRun(Planner.of(method, given, 0.05).withRates(6e7, alpha, eta), start);
  }

  /**
   * Compares the momentum with F′ after burn-in, against 2E with the paper's constants.
   *
   * @param oracle gives the gradient that the method is told, from the true one
   * @param atQuery receives the comparisons at x_t, and {@code atIterate} those at w_t
   */
  void examine(Kernel kernel, DoubleUnaryOperator oracle, Evidence atQuery, Evidence atIterate) {
    Guarantee guarantee = plan.guarantee(Constants.PAPER);
    double bound = guarantee.momentumErrorBound();
    double firstStep = guarantee.firstStep();
    // Each step rounds the momentum, which is at most 1, thrice; it remembers 1/α steps.
    double allowance = 4 * Rounding.DOUBLE.unit() / plan.alpha();
    Space<double[]> space = Space.doubles(kernel);
    MomentumRun<double[]> run = plan.start(Norm.euclidean(space), space.of(start));
    double @Dual [] gradient = new double @Dual [1];
    for (long t = 1; t <= plan.steps(); t++) {
      double w = run.iterate()[0];
      double slope = Math.sin(run.query()[0]);
      gradient[0] = oracle.applyAsDouble(slope);
      run.step(gradient);
      if (t >= firstStep) {
        double m = run.momentum()[0];
        atQuery.at(t).atMost("‖m_t − ∇F(x_t)‖ ≤ 2E", Math.abs(m - slope), bound, allowance);
        atIterate.at(t).atMost("‖m_t − ∇F(w_t)‖ ≤ 2E", Math.abs(m - Math.sin(w)), bound, allowance);
      }
    }
  }

  @Override
  public String toString() {
    return "F = 1 − cos w without noise, from " + start + "; " + plan;
  }
}
