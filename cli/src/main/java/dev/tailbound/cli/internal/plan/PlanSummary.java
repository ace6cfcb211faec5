package dev.tailbound.cli.internal.plan;

import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import java.util.List;

/** A plan in plain words: what to set, what that guarantees, and on what terms. */
record PlanSummary(NamedMethod method, Plan plan, List<Constants> forms) {
  /** What the table's rows mean. */
  static final List<String> LEGEND =
      List.of(
          "Each column is one set of constants. The momentum is off the true gradient by at most 2E once the burn-in is over."
              + " E adds the drift A, from moving, to the noise, which grows with K; Z is E in the paper's scale."
              + " The output is the iterate with the smallest momentum after the burn-in."
              + " The witness is an iterate with a small gradient and an F no lower than the last one's.");

  List<String> lines() {
    return List.of(settings(), guarantee(), terms());
  }

  private String settings() {
    String beta = "1-" + Numbers.format(plan.alpha());
    String momentum =
        method == NamedMethod.LION
            ? "beta = 1-"
                + Numbers.format(plan.alpha() + plan.gradientShare() * plan.beta())
                + ", beta2 = "
                + beta
            : "beta = " + beta;
    return "Run %s for %s steps with the step size eta = %s%s and the momentum %s, and clip each gradient at tau = %s."
        .formatted(
            method,
            PlanView.steps(plan.steps()),
            Numbers.format(plan.eta()),
            plan.scheduled() ? " times your schedule" : "",
            momentum,
            Numbers.format(plan.tau()));
  }

  private String guarantee() {
    // The choice does not depend on the run, so it costs no probability.
    Constants best = Constants.SHARP;
    for (Constants form : forms) {
      if (plan.guarantee(form).stationarityBound() < plan.guarantee(best).stationarityBound()) {
        best = form;
      }
    }
    String bound = Numbers.format(plan.guarantee(best).stationarityBound(), 3);
    String trivial = "G = " + Numbers.format(plan.planner().assumptions().momentBound());
    if (!plan.guarantee(best).informative()) {
      return "That guarantees nothing useful: the best bound is %s, and no gradient exceeds %s anyway. The lines below the table say what would help."
          .formatted(bound, trivial);
    }
    return "Then, except with probability %s, %s averages at most %s over the run%s. That is the %s bound; standing still guarantees only %s."
        .formatted(
            Numbers.format(plan.planner().delta()),
            plan.planner().weightDecay() > 0
                ? "the Frank-Wolfe gap"
                : "the norm of the true gradient",
            bound,
            plan.scheduled() ? ", weighted by the step sizes" : "",
            PlanView.name(best),
            trivial);
  }

  private String terms() {
    Assumptions given = plan.planner().assumptions();
    return "This assumes exact arithmetic, unbiased gradients whose moment of order %s is at most G^%s, a function F that is %s-smooth%s, and a start within %s of the lowest F. State your own with --moment, --G, --L%s and --gap."
        .formatted(
            Numbers.format(given.moment()),
            Numbers.format(given.moment()),
            Numbers.format(given.gradientLipschitz()),
            transports()
                ? " with a " + Numbers.format(given.hessianLipschitz()) + "-Lipschitz Hessian"
                : "",
            Numbers.format(given.gap()),
            transports() ? ", --rho" : "");
  }

  private boolean transports() {
    return plan.planner().method() == Method.NIGT;
  }
}
