package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Says in plain words what a plan does not guarantee. */
public final class PlanLimits {
  private PlanLimits() {}

  public static List<String> of(Plan plan) {
    List<String> notes = new ArrayList<>();
    double floor = noiseFloor(plan, Constants.SHARP);
    if (floor >= 1) {
      double logFree = noiseFloor(plan, Constants.LOG_FREE);
      notes.add(
          String.format(
              Locale.ROOT,
              logFree >= 1
                  ? "There is no guarantee at beta = %s, for any eta and any number of steps: noise alone puts %.3g G in the bound. Raise beta."
                  : "At beta = %s, noise alone puts %.3g G in the sharp bound, for any eta and any number of steps. Only the log-free bound can be below G.",
              new BigDecimal(plan.beta(), new MathContext(12)).stripTrailingZeros().toPlainString(),
              logFree >= 1 ? logFree : floor));
    }
    if (plan.planner().weightDecay() > 0) {
      notes.add(
          "Under weight decay the gradient itself has no guarantee. The bound is on the average of |grad F| + lambda <grad F, w>, which is 0 where the decay balances the gradient; --weight-decay 0 bounds the gradient.");
    }
    if (plan.scheduled()) {
      notes.add(
          "Under a schedule the average is weighted by the step sizes, and no single iterate has a guarantee.");
    }
    return notes;
  }

  /**
   * Returns the least that noise puts in the bound at this α, over G. The sharp K is least at T =
   * 1, and the log-free one there or as T grows without end.
   */
  private static double noiseFloor(Plan plan, Constants form) {
    Planner planner = plan.planner();
    Assumptions given = planner.assumptions();
    double k = Double.POSITIVE_INFINITY;
    for (double steps : new double[] {1, 1e100}) {
      k =
          Math.min(
              k, planner.withRates(steps, plan.alpha(), plan.eta()).guarantee(form).averageK());
    }
    double omega = given.directionError().omega();
    double errors = (1 + omega) * k * Math.pow(given.chi() * plan.alpha(), 1 - 1 / given.moment());
    return planner.weightDecay() > 0 ? errors + 1 - omega : errors / omega;
  }
}
