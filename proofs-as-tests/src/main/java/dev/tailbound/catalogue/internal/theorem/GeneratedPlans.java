package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Plans on the paper's schedules, for constants of many sizes and up to 2^60 steps. */
final class GeneratedPlans {
  /** An exponent errs by a few roundoffs, which a power of T ≤ 2^60 magnifies up to 42 times. */
  static final double RELATIVE_ROUNDING = 512 * Rounding.DOUBLE.unit();

  private GeneratedPlans() {}

  static Arbitrary<Plan> of(Method... methods) {
    Arbitrary<Double> size = Reals.magnitudes(-6, 6);
    Arbitrary<Assumptions> assumptions =
        Combinators.combine(
                Reals.between(1.2, 2), size, size, size, size, Reals.smoothPrimalExponents())
            .<Assumptions>as(GeneratedPlans::assumptions);
    return Combinators.combine(
            Arbitraries.<Method>of(List.of(methods)),
            assumptions,
            Reals.magnitudes(-40, -1),
            Reals.magnitudes(0, 59),
            Reals.magnitudes(-6, -1),
            size)
        .<Plan>as(
            (method, given, delta, steps, b, s) ->
                Planner.of(method, given, delta).plan(Math.floor(steps), b, s));
  }

  static Assumptions assumptions(Double p, Double g, Double l, Double gap, Double rho, Double a) {
    return Assumptions.of(p, g, l, gap).withHessianLipschitz(rho).in(Norm.lp(Space.doubles(), a));
  }

  /** Returns the plan's rates under another planner. */
  static Plan under(Planner planner, Plan plan) {
    return planner.withRates(plan.steps(), plan.alpha(), plan.eta());
  }
}
