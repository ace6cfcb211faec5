package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.convex.ClippedGuarantee;
import dev.tailbound.proofs.convex.ConversionSetup;
import dev.tailbound.proofs.convex.ConvexScenario;
import dev.tailbound.proofs.convex.PathSums;
import dev.tailbound.proofs.convex.Round;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * Let E‖g_t‖^p ≤ G^p, λ_t = ln(2t(t + 1)/δ) and τ_t = G·(t/λ_t)^(1/p). Anytime online-to-batch with
 * AdaGrad-norm, weights that never decrease and gradients ĝ_t clipped at τ_t has, with probability
 * at least 1 − δ, for all T at once,
 *
 * <pre>F(x_T) − F(u) ≤ (T·α_T/A_T)·(p + 4.6)·G·D·(λ_T/T)^((p − 1)/p).</pre>
 *
 * <p>That bound is too loose to tell a clipped run from an unclipped one. So the check also takes
 * the steps of its proof on every path: the learner gets α_t·ĝ_t, {@link AnytimeIdentity} holds
 * with ĝ_t, ‖ĝ‖ ≤ τ, ‖g − ĝ‖ ≤ ‖g‖^p·τ^(1 − p), and ‖ĝ‖² ≤ ‖g‖^p·τ^(2 − p).
 *
 * <p>Source: docs/anytime-proofs.md, which joins the slides with the clipping of Cutkosky and
 * Mehta.
 */
public final class ClippedAnytime {
  private static final String LEVEL = "‖ĝ‖ ≤ τ_t";
  private static final String BIAS = "‖g − ĝ‖ ≤ ‖g‖^p·τ_t^(1 − p)";
  private static final String SQUARE = "‖ĝ‖² ≤ ‖g‖^p·τ_t^(2 − p)";
  private static final String GAP = "w.h.p. gap/((p + 4.6)·GD(λ_T/T)^(1 − 1/p)) ≤ 1";

  private record Growing(ClippedGuarantee level) implements OnlineMistake.Factory {
    @Override
    public <V> Conversion<V> of(Learner<V> learner, Weights weights) {
      return Conversion.<V>clippedAnytime(
          learner, weights, level.momentBound(), level.moment(), level.delta());
    }
  }

  private record Constant(double tau) implements OnlineMistake.Factory {
    @Override
    public <V> Conversion<V> of(Learner<V> learner, Weights weights) {
      return Conversion.<V>clippedAnytime(learner, weights, tau);
    }
  }

  private ClippedAnytime() {}

  public static PropertyClaim<ConversionCase> claim() {
    return ConversionCase.claim(
            ClaimInfo.holds(
                    "clipped-anytime",
                    "with a p-th moment only, the gap is O(GD(ln(T/δ)/T)^((p−1)/p)) w.h.p.")
                .by(CheckedBy.SHIPPED_CODE, CheckedBy.EXACT_LAW)
                .provedAs("clipped_anytime", ""),
            ConversionCase.arbitrary(
                List.of(
                    ConvexScenario.Weighting.UNIFORM,
                    ConvexScenario.Weighting.LINEAR,
                    ConvexScenario.Weighting.SQUARE),
                List.of(ConversionCase.LearnerKind.ADAGRAD)),
            with(Growing::new),
            OnlineMistake.GRADIENT_AT_LEARNER,
            OnlineMistake.LATE_WEIGHTS)
        .including(
            List.of(
                ConversionCase.downhill(20, ConvexScenario.Weighting.UNIFORM),
                ConversionCase.enumerated(4, 0.01, ConvexScenario.Weighting.UNIFORM)))
        .understated(LEVEL, 0.99)
        .understated(SQUARE, 0.9)
        .mutant("the gradients are not clipped", with(right -> Conversion::anytime))
        .mutant("the clip level stays at G", with(right -> new Constant(right.momentBound())))
        .mutant(
            "the clip level is 1% too high",
            with(
                right ->
                    new Growing(
                        new ClippedGuarantee(
                            1.01 * right.momentBound(), right.moment(), right.delta()))))
        .mutant(
            "λ_t = ln(t(t + 1)/δ), without the 2",
            with(
                right ->
                    new Growing(
                        new ClippedGuarantee(
                            right.momentBound(), right.moment(), 2 * right.delta()))));
  }

  private static Claim.Check<ConversionCase> with(
      Function<ClippedGuarantee, OnlineMistake.Factory> conversion) {
    return (input, evidence) -> examine(input, conversion, evidence);
  }

  private static void examine(
      ConversionCase input,
      Function<ClippedGuarantee, OnlineMistake.Factory> conversion,
      Evidence evidence) {
    ConvexScenario scenario = input.scenario();
    RandomGenerator random = new SplittableRandom(scenario.seed());
    double slope =
        scenario
            .function(input.domain().region(evidence.kernel()), input.domain().flat())
            .gradientBound();
    // The enumerated noise has the second moment σ², which bounds every lower one.
    double bound = Math.max(0x1p-10, slope + scenario.sigma());
    ClippedGuarantee clipping =
        new ClippedGuarantee(
            bound, Math.min(2, random.nextDouble(1.05, 2.25)), random.nextDouble(0.001, 0.25));
    ConversionSetup<?> setup = input.setup(evidence.kernel(), conversion.apply(clipping));

    List<Round> sent = new ArrayList<>();
    for (Round round : input.path(setup)) {
      sent.add(round.asSent());
      evidence.at(round.t());
      examineClip(
          clipping, round.g(), round.asSent().g(), round.t(), setup.region().rounding(), evidence);
    }
    for (PathSums sum : setup.sums(sent, scenario.seed())) {
      while (sum.next(evidence)) {
        sum.identity(evidence);
      }
    }
    if (input.enumerates()) {
      double diameter = setup.region().diameter();
      ToDoubleFunction<PathSums> right =
          sum -> sum.round().t() * sum.round().alpha() * clipping.gap(diameter, sum.round().t());
      input.tree(setup, input.depth()).rarely(GAP, sum -> 0, right, clipping.delta(), evidence);
    }
  }

  private static void examineClip(
      ClippedGuarantee clipping,
      double @Dual [] g,
      double @Dual [] clipped,
      int t,
      double rounding,
      Evidence evidence) {
    double tau = clipping.clipLevel(t);
    double norm = Vectors.norm(g);
    double kept = Vectors.norm(clipped);
    double moment = Math.pow(norm / tau, clipping.moment());
    evidence.equal(
        "ĝ = g·min(1, τ_t/‖g‖)",
        Vectors.distance(clipped, Vectors.times(Math.min(1, tau / norm), g)),
        0,
        rounding * Math.min(norm, tau));
    evidence.atMost(LEVEL, kept, tau, rounding * tau);
    evidence.atMost(BIAS, Vectors.distance(g, clipped), tau * moment, rounding * norm);
    evidence.atMost(SQUARE, kept * kept, tau * tau * moment, 4 * rounding * kept * kept);
  }
}
