package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.concentration.Pinelis;
import dev.tailbound.concentration.TruncatedSum;
import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Each number of a sharp {@link Guarantee} is what the proof makes it. Runs stay too far below the
 * bounds to show a wrong term, so the proof is taken step by step.
 *
 * <p>The momentum's noise is a sum with the weights αβ^j, whose total is at most 1 and whose
 * squares add up to at most α/(2 − α). Its terms have the range α(τ + G). So G·K·α^(1 − 1/p) is the
 * bias of the clip plus Pinelis's bound at δ/T, and both of those have claims of their own.
 */
public final class SharpFormulas {
  private SharpFormulas() {}

  public static PropertyClaim<Plan> claim() {
    return Claim.<Plan>forAll(
            ClaimInfo.holds("sharp-constants", "K, E and each sharp bound follow from the lemmas"),
            GeneratedPlans.of(Method.values()),
            (plan, evidence) -> examine(plan, plan.guarantee(Constants.SHARP), evidence))
        // The burn-in outlasts this run.
        .including(
            List.of(
                Planner.of(Method.NSGD, Assumptions.of(2, 1, 1, 1), 0.05)
                    .withRates(9, 1e-6, 1e-12)))
        .cases(300)
        .mutant(
            "the paper's drift",
            (plan, evidence) -> examine(plan, plan.guarantee(Constants.SHARP_TAIL), evidence))
        .mutant(
            "log(T/δ) for log(2T/δ)",
            replanned(
                it -> Planner.of(it.method(), it.assumptions(), Math.min(0.99, 2 * it.delta()))))
        .mutant(
            "C left out",
            replanned(
                it ->
                    Planner.of(
                        it.method(),
                        it.assumptions().in(Norm.euclidean(Space.doubles())),
                        it.delta())));
  }

  private static Claim.Check<Plan> replanned(UnaryOperator<Planner> change) {
    return (plan, evidence) ->
        examine(
            plan,
            GeneratedPlans.under(change.apply(plan.planner()), plan).guarantee(Constants.SHARP),
            evidence);
  }

  private static void examine(Plan plan, Guarantee sharp, Evidence evidence) {
    Assumptions given = plan.planner().assumptions();
    double g = given.momentBound();
    double alpha = plan.alpha();
    double beta = 1 - alpha;
    double eta = plan.eta();
    double steps = plan.steps();
    double stepError = given.gradientLipschitz() * eta;

    Smoothness smoothness = new Smoothness(2, given.smoothnessConstant());
    TruncatedSum term = TruncatedSum.of(smoothness, given.moment(), plan.tau()).plus(1, g);
    double noise =
        term.bias()
            + Pinelis.bernstein(
                    smoothness, alpha * (plan.tau() + g), term.variance() * alpha / (2 - alpha))
                .deviation(plan.planner().delta() / steps);
    evidence.equal(
        "G·K·α^(1 − 1/p) = the bias + Pinelis's bound at δ/T",
        g * sharp.k() * Math.pow(alpha, 1 - 1 / given.moment()),
        noise);
    double drift =
        plan.planner().method() == Method.NSGD
            ? beta * stepError / alpha
            : beta * given.hessianLipschitz() * eta * eta / (2 * alpha * alpha);
    evidence.equal("E = the drift + the noise", sharp.errorLevel(), drift + noise);

    double e = sharp.errorLevel();
    evidence.equal(
        "the average's bound = Δ/(ηT) + Lη/2 + 2Gβ/(αT) + 2E",
        sharp.averageGradientBound(),
        given.gap() / (eta * steps) + stepError / 2 + 2 * g * beta / (alpha * steps) + 2 * e);
    evidence.equal(
        "the error at step 2 = β²G + E",
        sharp.momentumErrorBound(Math.min(2, steps)),
        Math.pow(beta, Math.min(2, steps)) * g + e);
    evidence.equal(
        "after the burn-in, G·exp(−αt) = min(E, G)",
        g * Math.exp(-alpha * sharp.burnIn()),
        Math.min(e, g));
    double threshold = sharp.descentThreshold();
    evidence.equal("θ = 4E + Lη", threshold, 4 * e + stepError);
    // The threshold is where Lemma 1, with an error of 2E, first gives the promised descent.
    evidence.equal(
        "the descent at θ = η(θ − 2E − Lη/2)",
        sharp.descent(threshold),
        eta * (threshold - 2 * e - stepError / 2));
    double skipped = Math.max(0, Math.ceil(sharp.burnIn()) - 1);
    evidence.equal(
        "it is informative if the average's bound is below G",
        sharp.informative() ? 1 : 0,
        sharp.averageGradientBound() < g ? 1 : 0);
    evidence.equal(
        "there is an output if t_0 ≤ T",
        sharp.outputBound().isPresent() ? 1 : 0,
        skipped < steps ? 1 : 0);
    if (skipped < steps) {
      double output =
          (given.gap() + g * eta * skipped) / (eta * (steps - skipped)) + 4 * e + stepError / 2;
      evidence.equal(
          "H = (Δ + Gη(t_0 − 1))/(ηN) + 4E + Lη/2", sharp.outputBound().orElse(Double.NaN), output);
      evidence.equal(
          "the witness's bound = max(θ + 2E, H)",
          sharp.witnessBound().orElse(Double.NaN),
          Math.max(threshold + 2 * e, output));
    }
  }
}
