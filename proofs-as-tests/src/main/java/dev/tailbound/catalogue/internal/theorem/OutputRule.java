package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.catalogue.internal.arithmetic.Entries;
import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.concentration.guarantee.SmallestMomentum;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/**
 * {@link SmallestMomentum} answers with the w_t that Theorems 3 and 6 speak of: that whose ‖m_t‖ is
 * smallest from t_0 on, and the earliest of equals.
 */
public final class OutputRule {
  private static final int STEPS = 1000;

  /** With these α, the burn-in takes up to about 80 steps. */
  record Input(Method method, double alpha, int zeros, int seed) {}

  private OutputRule() {}

  public static PropertyClaim<Input> claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds("output-rule", "the answer has the smallest momentum after the burn-in")
                .by(CheckedBy.SHIPPED_CODE),
            Combinators.combine(
                    Arbitraries.<Method>of(List.of(Method.values())),
                    Reals.magnitudes(-7, -4),
                    Reals.integers(0, 80),
                    Reals.integers(0, 9999))
                .<Input>as(Input::new),
            (input, evidence) -> examine(input, 0, evidence))
        .cases(30)
        .mutant("the burn-in is a step longer", (in, e) -> examine(in, 1, e));
  }

  private static void examine(Input input, int longerBurnIn, Evidence evidence) {
    Norm<double[]> norm = Norm.euclidean(Space.doubles(evidence.kernel()));
    Assumptions given = Assumptions.of(2, 1, 1, 1).withHessianLipschitz(1);
    Plan plan = Planner.of(input.method, given, 0.5).withRates(STEPS, input.alpha, 0x1p-16);
    Guarantee guarantee = plan.guarantee(Constants.SHARP);
    double @Primal [] start = norm.space().of(1, 2);
    SmallestMomentum<double[]> chooser = SmallestMomentum.start(guarantee, norm, start);
    MomentumRun<double[]> run = input.method.start(norm, plan.settings(), start);

    RandomGenerator random = new SplittableRandom(input.seed);
    double smallest = Double.POSITIVE_INFINITY;
    double @Primal [] best = start;
    long chosen = 0;
    for (int t = 1; t <= 150; t++) {
      Entries.equal(
          evidence.at(t), "the query is the plain run's", chooser.query(), run.query(), 0);
      double @Primal [] w = run.iterate().clone();
      // While the first gradients are zero, the momenta are equal.
      double @Dual [] g =
          Vectors.times(t <= input.zeros ? 0 : 1, random.doubles(2, -1, 1).toArray());
      run.step(g);
      chooser.step(g);
      if (t >= guarantee.firstStep() + longerBurnIn && norm.dual(run.momentum()) < smallest) {
        smallest = norm.dual(run.momentum());
        best = w;
        chosen = t;
      }
      evidence.equal(
          "the step chosen", (double) chooser.chosenStep().orElse(0), (double) chosen, 0);
      Entries.equal(
          evidence,
          "the answer is w at that step",
          chooser.iterate(),
          chosen == 0 ? run.iterate() : best,
          0);
    }
  }
}
