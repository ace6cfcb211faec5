package dev.tailbound.proofs;

import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.proofs.internal.statistic.AfterBurnIn;
import java.util.Locale;
import java.util.OptionalDouble;

/** The four bounds that each of Algorithms 1 and 2 has. */
public enum TheoremPart {
  /** Theorems 2 and 5. */
  AVERAGE("theorem-2", "theorem-5"),
  /** Theorems 3 and 6: the momentum's error after burn-in, and that F falls while it is large. */
  MOMENTUM("theorem-3", "theorem-6"),
  /** Theorems 3 and 6: the gradient where the momentum is smallest. */
  OUTPUT("theorem-3-output", "theorem-6-output"),
  /** Corollaries 4 and 7: the gradient at a point whose value the last iterate does not exceed. */
  WITNESS("corollary-4", "corollary-7");

  private final String nsgd;
  private final String nigt;

  TheoremPart(String nsgd, String nigt) {
    this.nsgd = nsgd;
    this.nigt = nigt;
  }

  /** Returns the id of its bound, such as "theorem-2:sharp". */
  public String id(Method method, Constants constants) {
    String form = constants.name().toLowerCase(Locale.ROOT).replace('_', '-');
    return (method == Method.NSGD ? nsgd : nigt) + (constants == Constants.PAPER ? "" : ":" + form);
  }

  /** Returns its value, or NaN if it is about the steps after a burn-in that outlasts the run. */
  public double value(Guarantee guarantee) {
    OptionalDouble output = guarantee.outputBound();
    return switch (this) {
      case AVERAGE -> guarantee.averageGradientBound();
      case MOMENTUM -> output.isPresent() ? guarantee.momentumErrorBound() : Double.NaN;
      case OUTPUT -> output.orElse(Double.NaN);
      case WITNESS -> guarantee.witnessBound().orElse(Double.NaN);
    };
  }

  /** Returns it as a bound, which is vacuous from G or from the starting gradient. */
  public Bound bound(Problem problem, Plan plan, Constants constants) {
    Guarantee guarantee = plan.guarantee(constants);
    Planner planner = plan.planner();
    Statistic statistic =
        switch (this) {
          case AVERAGE -> Statistic.AVERAGE_GRADIENT;
          case MOMENTUM ->
              Statistic.of("momentum error", f -> new AfterBurnIn.MomentumError(guarantee, f));
          case OUTPUT ->
              Statistic.of("gradient at the output", f -> new AfterBurnIn.Output(guarantee, f));
          case WITNESS ->
              Statistic.of("gradient at the witness", f -> new AfterBurnIn.Witness(guarantee, f));
        };
    double trivial =
        Math.min(
            Statistic.AVERAGE_GRADIENT.standingStill(problem), planner.assumptions().momentBound());
    return new Bound(
        id(planner.method(), constants),
        statistic,
        value(guarantee),
        planner.delta(),
        0,
        Double.POSITIVE_INFINITY,
        trivial,
        !(problem instanceof CostlyProblem costly) || costly.momentIsBounded());
  }
}
