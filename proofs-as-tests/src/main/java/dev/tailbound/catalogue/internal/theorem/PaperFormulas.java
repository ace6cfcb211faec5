package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.TheoremPart;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;

/**
 * The bounds that {@link Guarantee} gives for the paper's constants. Each equals its reference
 * values, follows from the sharp form, and implies the form that is stated in powers of T.
 */
final class PaperFormulas {
  /** A plan, and for some the value of the part's bound, from 40-digit arithmetic. */
  record Case(Plan plan, OptionalDouble reference) {}

  private final Method method;
  private final TheoremPart part;

  PaperFormulas(Method method, TheoremPart part) {
    this.method = method;
    this.part = part;
  }

  Claim claim(ClaimInfo info) {
    Method other = method == Method.NSGD ? Method.NIGT : Method.NSGD;
    return Claim.<Case>forAll(
            info,
            GeneratedPlans.of(method).<Case>map(plan -> new Case(plan, OptionalDouble.empty())),
            (input, evidence) -> compare(input, input.plan().guarantee(Constants.PAPER), evidence))
        .including(references())
        .cases(300)
        .mutant(
            "the sharp K in place of the paper's",
            (input, evidence) ->
                compare(input, input.plan().guarantee(Constants.SHARP_TAIL), evidence))
        .mutant(
            "C left out",
            replanned(
                given ->
                    Planner.of(
                        method,
                        given.assumptions().in(Norm.euclidean(Space.doubles())),
                        given.delta())))
        .mutant(
            "log(6T/δ) for log(3T/δ)",
            replanned(given -> Planner.of(method, given.assumptions(), given.delta() / 2)))
        .mutant(
            "the other algorithm's drift and K",
            replanned(given -> Planner.of(other, given.assumptions(), given.delta())));
  }

  private List<Case> references() {
    Plan banach =
        Planner.of(method, GeneratedPlans.assumptions(1.75, 3.0, 2.0, 7.0, 5.0, 1.5), 0.01)
            .withRates(1e12, 1e-9, 1e-10);
    Plan unit =
        Planner.of(method, GeneratedPlans.assumptions(2.0, 1.0, 1.0, 1.0, 1.0, 2.0), 0.05)
            .withRates(1e9, 1e-7, 1e-9);
    return method == Method.NSGD
        ? List.of(
            reference(banach, 1.0598854503042214, 0.9838854502102214, 6.88719815167155),
            reference(unit, 1.2101956887706284, 0.1901956902706285, 1.4285822165852546))
        : List.of(
            reference(banach, 0.4819740939346354, 0.40597409384063543, 2.841818657084448),
            reference(unit, 1.1903956887706284, 0.1703956902706285, 1.3912906484445176));
  }

  private Case reference(Plan plan, double average, double momentum, double witness) {
    return new Case(
        plan,
        OptionalDouble.of(
            part == TheoremPart.AVERAGE
                ? average
                : part == TheoremPart.MOMENTUM ? momentum : witness));
  }

  private void compare(Case input, Guarantee paper, Evidence evidence) {
    Plan plan = input.plan();
    Guarantee sharp = plan.guarantee(Constants.SHARP);
    double bound = part.value(paper);
    if (input.reference().isPresent()) {
      evidence.equal(
          "the bound = its reference value",
          bound,
          input.reference().getAsDouble(),
          GeneratedPlans.RELATIVE_ROUNDING * bound);
    }
    if (Double.isNaN(bound)) {
      return;
    }
    switch (part) {
      case AVERAGE -> {
        atMost(evidence, "sharp form ≤ paper's", sharp.averageGradientBound(), bound);
        atMost(evidence, "bound ≤ stated form", bound, statedAverage(paper));
        Assumptions given = plan.planner().assumptions();
        double lag = plan.s() / plan.b();
        evidence.equal(
            "Z = Ls/b or ρs²/b², plus GK·b^(1 − 1/p)",
            paper.z(),
            (method == Method.NSGD ? given.gradientLipschitz() : given.hessianLipschitz() * lag)
                    * lag
                + given.momentBound() * paper.k() * Math.pow(plan.b(), 1 - 1 / given.moment()));
      }
      case MOMENTUM, OUTPUT -> {
        // The sharp burn-in is the longer one, so it is the sharp bound at the paper's that counts.
        atMost(
            evidence,
            "sharp error at t_0 ≤ 2E",
            sharp.momentumErrorBound(paper.firstStep()),
            bound);
        atMost(
            evidence,
            "sharp threshold ≤ paper's",
            sharp.descentThreshold(),
            paper.descentThreshold());
        double error = paper.errorLevel();
        double threshold = paper.descentThreshold();
        double stepError = plan.planner().assumptions().gradientLipschitz() * plan.eta();
        evidence.equal(
            "the descent at θ = η(θ − 2E − Lη/2)",
            paper.descent(threshold),
            plan.eta() * (threshold - 2 * error - stepError / 2));
      }
      case WITNESS -> {
        atMost(
            evidence,
            "sharp θ + 2E ≤ paper's",
            sharp.smallMomentumBound(),
            paper.smallMomentumBound());
        if (paper.firstStep() - 1 <= plan.steps() / 2) {
          atMost(evidence, "H ≤ stated form", TheoremPart.OUTPUT.value(paper), statedOutput(paper));
        }
      }
    }
  }

  /**
   * As a difference, since a ratio of two formulas says nothing of how near a run comes to either.
   */
  private static void atMost(Evidence evidence, String rule, double left, double right) {
    evidence.atMost(rule, left - right, 0, GeneratedPlans.RELATIVE_ROUNDING * right);
  }

  /** Theorems 2 and 5 in powers of T, with exponents written out apart from the library's. */
  private double statedAverage(Guarantee paper) {
    Plan plan = paper.plan();
    Assumptions given = plan.planner().assumptions();
    double p = given.moment();
    double t = plan.steps();
    boolean first = method == Method.NSGD;
    double denominator = first ? 3 * p - 2 : 5 * p - 3;
    return (given.gap() / plan.s() + 2 * paper.z())
            / Math.pow(t, (first ? p - 1 : 2 * p - 2) / denominator)
        + given.gradientLipschitz()
            * plan.s()
            / 2
            / Math.pow(t, (first ? 2 * p - 1 : 3 * p - 1) / denominator)
        + 2
            * given.momentBound()
            / plan.b()
            / Math.pow(t, (first ? 2 * p - 2 : 3 * p - 3) / denominator);
  }

  /** H in powers of T, for a burn-in of at most half the run. */
  private double statedOutput(Guarantee paper) {
    Plan plan = paper.plan();
    Assumptions given = plan.planner().assumptions();
    return (2 * given.gap() / plan.s() + 4 * paper.z())
            / Math.pow(plan.steps(), method.rate(given.moment()))
        + 2 * given.momentBound() * paper.burnIn() / plan.steps()
        + given.gradientLipschitz() * plan.eta() / 2;
  }

  private Claim.Check<Case> replanned(UnaryOperator<Planner> change) {
    return (input, evidence) -> {
      Plan plan = input.plan();
      Plan wrong = GeneratedPlans.under(change.apply(plan.planner()), plan);
      compare(input, wrong.guarantee(Constants.PAPER), evidence);
    };
  }
}
