package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.NewtonSchulz;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/**
 * The {@link Planner} follows the paper's schedules, no rates nearby beat its tuned ones, and its
 * horizon is the first T at which the bound is below the target.
 */
public final class PlannerRule {
  /** Tuning finds log α to 1e-7, which costs the bound far less than this step does. */
  private static final double[] NEARBY = {0.999, 1, 1.001};

  /**
   * The target is the plan's own bound.
   *
   * @param tunedHorizon whether to find that too, which tunes some hundred plans
   */
  record Input(Plan plan, Constants constants, boolean tunedHorizon) {}

  /** What a mutant makes of the planner's answers. */
  private record Slip(double alphaFactor, double etaFactor, double extraSteps) {}

  private PlannerRule() {}

  public static Claim claim() {
    ClaimInfo info =
        ClaimInfo.holds("planner", "tuned rates are the best, and a horizon is the shortest");
    return asInThePaper(info).and(withTwoNorms(info));
  }

  private static Claim asInThePaper(ClaimInfo info) {
    return Claim.<Input>forAll(
            info,
            Combinators.combine(
                    GeneratedPlans.of(Method.values()),
                    Arbitraries.<Constants>of(List.of(Constants.values())))
                .<Input>as((plan, constants) -> new Input(plan, constants, false)),
            with(new Slip(1, 1, 0)))
        .including(
            List.of(
                ordinary(Method.NSGD), ordinary(Method.NIGT), vast(Method.NSGD), vast(Method.NIGT)))
        .cases(100)
        .mutant("the tuned α is 1% too small", with(new Slip(0.99, 1, 0)))
        .mutant("the tuned η is 1% too large", with(new Slip(1, 1.01, 0)))
        .mutant("the horizon is a step too short", with(new Slip(1, 1, -1)))
        .mutant("the horizon is a step too long", with(new Slip(1, 1, 1)));
  }

  private static Claim withTwoNorms(ClaimInfo info) {
    return Claim.<Input>forAll(
            info,
            Combinators.combine(
                    GeneratedPlans.of(Method.values()),
                    Arbitraries.<Double>oneOf(
                        Arbitraries.<Double>just(0.0), Reals.magnitudes(-16, -1)))
                .<Input>as(PlannerRule::underMuon),
            searching(new Slip(1, 1, 0)))
        .cases(60)
        .mutant("with two norms, α is 1% too small", searching(new Slip(0.99, 1, 0)))
        .mutant("with two norms, η is 1% too large", searching(new Slip(1, 1.01, 0)));
  }

  /** Keeps the plan's rates. Algorithm 1 gets Nesterov momentum, and a decay with this η·λ. */
  private static Input underMuon(Plan plan, Double decayPerStep) {
    Planner plain = plan.planner();
    MatrixShape shape = new MatrixShape(4, 4);
    Norm<double[]> norm = NewtonSchulz.muon().applyTo(Norm.spectral(Space.doubles(), shape));
    Assumptions given =
        plain.assumptions().clippedInL2(norm, shape.size(), plain.assumptions().momentBound());
    Planner planner = Planner.of(plain.method(), given, plain.delta());
    if (plain.method() == Method.NSGD) {
      planner = planner.withNesterov().withWeightDecay(decayPerStep / plan.eta());
    }
    return new Input(GeneratedPlans.under(planner, plan), Constants.SHARP, false);
  }

  private static Input ordinary(Method method) {
    Assumptions given = Assumptions.of(1.5, 1, 1, 1).withHessianLipschitz(1);
    return new Input(Planner.of(method, given, 0.05).plan(1e6, 1, 1), Constants.SHARP, true);
  }

  /** A problem on so large a scale that η² or η³ is no double. */
  private static Input vast(Method method) {
    double length = method == Method.NSGD ? 1e250 : 1e170;
    double slope = method == Method.NSGD ? 1 : 1e100;
    Assumptions given =
        Assumptions.of(1.5, slope, slope / length, slope * length).withHessianLipschitz(1e-240);
    return new Input(Planner.of(method, given, 0.05).plan(1e6, 1, length), Constants.SHARP, false);
  }

  private static Claim.Check<Input> with(Slip slip) {
    return (input, evidence) -> {
      examineSchedules(input.plan, evidence);
      searching(slip).examine(input, evidence);
    };
  }

  private static Claim.Check<Input> searching(Slip slip) {
    return (input, evidence) -> {
      examineTuning(input, slip, evidence);
      examineHorizons(input, slip, evidence);
    };
  }

  private static void examineSchedules(Plan plan, Evidence evidence) {
    Planner planner = plan.planner();
    double p = planner.assumptions().moment();
    boolean first = planner.method() == Method.NSGD;
    double power = Math.pow(plan.steps(), 1 / (first ? 3 * p - 2 : 5 * p - 3));
    Plan unit = planner.plan(plan.steps(), 1, 1);
    evidence.equal("α = b/T^(its power)", unit.alpha(), Math.pow(power, first ? -p : -2 * p));
    evidence.equal(
        "η = s/T^(its power)", unit.eta(), Math.pow(power, first ? 1 - 2 * p : 1 - 3 * p));
    evidence.equal("b is α over that for b = 1", plan.b(), plan.alpha() / unit.alpha());
    evidence.equal("s is η over that for s = 1", plan.s(), plan.eta() / unit.eta());
    Plan read = planner.withSettings(plan.steps(), plan.settings());
    evidence.equal("the settings give back α", read.alpha(), plan.alpha());
    evidence.equal("the settings give back η", read.eta(), plan.eta());
  }

  private static void examineTuning(Input input, Slip slip, Evidence evidence) {
    Planner planner = input.plan.planner();
    double steps = input.plan.steps();
    Plan tuned = planner.tuned(steps, input.constants);
    double alpha = slip.alphaFactor * tuned.alpha();
    double longest = 1 / planner.weightDecay();
    double eta = Math.min(longest, slip.etaFactor * tuned.eta());
    double least = bound(input, planner.withRates(steps, alpha, eta));
    atMost(
        "the tuned bound − that of the paper's schedules ≤ 0",
        least,
        bound(input, input.plan),
        evidence);
    for (double a : NEARBY) {
      for (double e : NEARBY) {
        Plan rival = planner.withRates(steps, Math.min(1, a * alpha), Math.min(longest, e * eta));
        atMost("the tuned bound − that 0.1% away ≤ 0", least, bound(input, rival), evidence);
      }
    }
  }

  private static void examineHorizons(Input input, Slip slip, Evidence evidence) {
    Plan plan = input.plan;
    Planner planner = plan.planner();
    double target = bound(input, plan);
    examineHorizon(
        planner.horizon(target, input.constants, plan.b(), plan.s()) + slip.extraSteps,
        target,
        steps -> boundOnSchedule(input, steps),
        evidence);
    if (input.tunedHorizon) {
      examineHorizon(
          planner.tunedHorizon(target, input.constants),
          target,
          steps -> bound(input, planner.tuned(steps, input.constants)),
          evidence);
    }
  }

  /** Under a decay, a run so short that its η exceeds 1/λ has no bound. */
  private static double boundOnSchedule(Input input, double steps) {
    Plan plan = input.plan;
    Planner planner = plan.planner();
    Planner undecayed = Planner.of(planner.method(), planner.assumptions(), planner.delta());
    Plan rates = undecayed.plan(steps, plan.b(), plan.s());
    return rates.eta() > 1 / planner.weightDecay()
        ? Double.MAX_VALUE
        : bound(input, GeneratedPlans.under(planner, rates));
  }

  private static void examineHorizon(
      double horizon, double target, DoubleUnaryOperator bound, Evidence evidence) {
    atMost(
        "the bound at the horizon − ε ≤ 0",
        bound.applyAsDouble(Math.max(1, horizon)),
        target,
        evidence);
    if (horizon > 1) {
      atMost(
          "ε − the bound a step earlier ≤ 0", target, bound.applyAsDouble(horizon - 1), evidence);
    }
  }

  private static double bound(Input input, Plan plan) {
    return plan.guarantee(input.constants).stationarityBound();
  }

  private static void atMost(String rule, double left, double right, Evidence evidence) {
    evidence.atMost(rule, left - right, 0, GeneratedPlans.RELATIVE_ROUNDING * right);
  }
}
