package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.reference.Evaluation;
import dev.tailbound.proofs.reference.Mistake;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.proofs.reference.Vectors;
import java.util.List;
import net.jqwik.api.Combinators;

/**
 * Lemma 1. For an L-smooth F, any dual vector m, ε = m − ∇F(w) and w′ = w − η·d(m):
 *
 * <pre>
 * F(w′) ≤ F(w) − η‖m‖_* + η‖ε‖_* + Lη²/2                  (the sharp step of its proof)
 * F(w′) ≤ F(w) − η‖∇F(w)‖_* + 2η‖ε‖_* + Lη²/2             (as printed)
 * </pre>
 *
 * <p>It holds in every norm. For F = x + x²/2 at 0, the first is an equality for every m &lt; 0,
 * and the second as m rises to 0. The step is taken by the shipped Algorithm 1.
 */
public final class DescentLemma {
  public static final ClaimInfo INFO =
      ClaimInfo.holds("lemma-1", "a normalised step gains η‖∇F‖, less 2η‖ε‖ and Lη²/2")
          .by(CheckedBy.SHIPPED_CODE)
          .provedAs("descent_lemma", "");

  /** The landscape's second vector is m. */
  public record Input(Landscape landscape, double eta) {}

  /** The coefficients of η‖ε‖ in the two forms, and of Lη². */
  record Constants(double sharp, double printed, double curvature) {
    static final Constants TRUE = new Constants(1, 2, 0.5);
  }

  private DescentLemma() {}

  public static PropertyClaim<Input> claim() {
    Cubic parabola = new Cubic(1, 1, 0);
    return Claim.<Input>forAll(
            INFO,
            Combinators.combine(Landscape.arbitrary(), Reals.magnitudes(-10, 1))
                .<Input>as(Input::new),
            shipped(Constants.TRUE))
        .tightAt(new Input(Landscape.line(parabola, 0, -1), 0.5))
        .tightAt(new Input(Landscape.line(parabola, 0, -1e-9), 0.5))
        .mutant("0.99η‖ε‖ in the sharp form", shipped(new Constants(0.99, 2, 0.5)))
        .mutant("1.99η‖ε‖ in the printed form", shipped(new Constants(1, 1.99, 0.5)))
        .mutant("0.49Lη²", shipped(new Constants(1, 2, 0.49)))
        .<Mistake>mutants(
            List.of(Mistake.wrongNorm(2).get(1), Mistake.NO_NORMALISATION, Mistake.ASCENT),
            DescentLemma::mistaken);
  }

  private static Claim.Check<Input> shipped(Constants constants) {
    return (input, evidence) -> {
      Landscape landscape = input.landscape();
      Space<double[]> space = Space.doubles(evidence.kernel());
      Expectation expected = expected(input);
      MomentumRun<double[]> run =
          NormalizedSgd.of(Norm.lp(space, landscape.primalExponent()), expected.settings())
              .start(landscape.point());
      examine(
          expected,
          Step.take(space, run, landscape.second()),
          landscape.objective(),
          constants,
          evidence);
    };
  }

  private static Claim.Check<Input> mistaken(Mistake mistake) {
    return (input, evidence) -> {
      Landscape landscape = input.landscape();
      Expectation expected = expected(input);
      Step step =
          RecordedPath.take(
              mistake.in(expected.reference()).start(landscape.point()), 1, landscape.second());
      examine(expected, step, landscape.objective(), evidence);
    };
  }

  /** With α = 1 and no clip, the first momentum is the first gradient. */
  private static Expectation expected(Input input) {
    Settings settings =
        Settings.ofAlpha(Schedule.constant(input.eta()), 1, Double.POSITIVE_INFINITY);
    return new Expectation(
        Reference.of(Method.NSGD, new PlainNorm(input.landscape().primalExponent()), settings),
        Rounding.DOUBLE);
  }

  public static void examine(
      Expectation expected, Step step, Objective objective, Evidence evidence) {
    examine(expected, step, objective, Constants.TRUE, evidence);
  }

  private static void examine(
      Expectation expected,
      Step step,
      Objective objective,
      Constants constants,
      Evidence evidence) {
    Norm<double[]> norm = expected.norm();
    double eta = expected.eta(step);
    Evaluation from = new Evaluation(objective, step.before().iterate());
    Evaluation to = new Evaluation(objective, step.after().iterate());
    double momentum = norm.dual(step.after().momentum());
    double slope = norm.dual(from.gradient);
    double error = norm.dual(Vectors.gradients(1, step.after().momentum(), -1, from.gradient));
    double lipschitz = objective.gradientLipschitz();
    double curvature = constants.curvature() * lipschitz * eta * eta;
    double rise = to.value - from.value;
    double misplaced = expected.stepError(step);
    double allowance =
        from.valueError
            + to.valueError
            + 3 * eta * from.gradientError
            + misplaced * (momentum + slope + 2 * error + lipschitz * (eta + misplaced));

    evidence
        .at(step.t())
        .atMost(
            "F(w′) − F(w) + η‖m‖ ≤ η‖ε‖ + Lη²/2",
            rise + eta * momentum,
            constants.sharp() * eta * error + curvature,
            allowance);
    evidence.atMost(
        "F(w′) − F(w) + η‖∇F‖ ≤ 2η‖ε‖ + Lη²/2",
        rise + eta * slope,
        constants.printed() * eta * error + curvature,
        allowance);
  }
}
