package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.online.Conversion;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.convex.ConversionSetup;
import dev.tailbound.proofs.convex.ConvexScenario;
import dev.tailbound.proofs.convex.PathSums;
import dev.tailbound.proofs.reference.Vectors;
import java.util.List;

/**
 * Classic online-to-batch takes g_t at w_t and answers the weighted average. For convex F and any
 * learner it obeys all that {@link AnytimeConversion} states.
 *
 * <p>With unit weights, AdaGrad-norm, the hint g_{t−1} and an F that is L-smooth on the domain, let
 * N_T = Σ ‖ξ_t − ξ_{t−1}‖². If ‖w_{t+1} − w_t‖ ≤ κ/√t, as the slides hope, then on every path
 *
 * <pre>T·gap − M_T ≤ √2·D·(G_1 + L·κ·√(1 + ln T) + √N_T),</pre>
 *
 * which is their 1/T + σ/√T up to a logarithm. The check takes the κ of the path. The negative
 * terms of the regret bound remove both the hope and the logarithm:
 *
 * <pre>
 * T·gap − M_T ≤ (3/√2 + √6)·L·D² + (3/√2)·D·(G_1 + √N_T)
 * E gap ≤ ((3/√2 + √6)·L·D² + (3/√2)·D·G_1)/T + 3σ·D/√T
 * </pre>
 *
 * <p>Source: the slides, and docs/anytime-proofs.md for the constants. A linear F attains the first
 * bound.
 */
public final class OnlineToBatch {
  public static final ClaimInfo INFO =
      ClaimInfo.holds(
              "online-to-batch",
              "the average's gap is at most R_T/A_T, and O(1/T + σ/√T) with hints")
          .by(CheckedBy.SHIPPED_CODE, CheckedBy.EXACT_LAW)
          .provedAs("online_to_batch", "");

  private static final String HOPED = "T·gap − M_T ≤ √2·D(G_1 + Lκ√(1 + ln T) + √N_T)";
  private static final String SMOOTH = "T·gap − M_T ≤ 4.6·LD² + (3/√2)·D(G_1 + √N_T)";
  private static final String SMOOTH_MEAN = "E gap ≤ (4.6·LD² + (3/√2)·DG_1)/T + 3σD/√T";

  private OnlineToBatch() {}

  public static PropertyClaim<ConversionCase> claim() {
    return ConversionCase.claim(
            INFO,
            ConversionCase.any(),
            OnlineToBatch::examine,
            OnlineMistake.LAST_POINT,
            OnlineMistake.UNWEIGHTED,
            OnlineMistake.LATE_WEIGHTS,
            OnlineMistake.GRADIENT_AT_ANSWER,
            OnlineMistake.NO_NOISE_TERM,
            OnlineMistake.NEGATED_HINT)
        .tightAt(ConversionCase.downhill(9, ConvexScenario.Weighting.UNEVEN))
        .including(
            List.of(
                ConversionCase.enumerated(4, 0.1, ConvexScenario.Weighting.UNIFORM),
                ConversionCase.enumerated(4, 30, ConvexScenario.Weighting.UNIFORM)))
        .mutant("the gradients are biased", ConversionRules.biased(Conversion::averaged))
        .understated(ConversionRules.PATHWISE, 0.99)
        .understated(PathSums.HINT_ERROR, 0.99)
        .understated(HOPED, 0.7);
  }

  static void examine(ConversionCase input, Evidence evidence) {
    ConversionRules.examine(input, input.setup(evidence.kernel(), Conversion::averaged), evidence);

    ConvexScenario given = input.scenario();
    ConvexScenario uniform =
        new ConvexScenario(
            given.rounds(),
            given.profile(),
            given.tilt(),
            given.jitter(),
            given.sigma(),
            ConvexScenario.Weighting.UNIFORM,
            given.seed());
    ConversionCase hinted =
        new ConversionCase(
            input.domain(),
            uniform,
            ConversionCase.LearnerKind.ADAGRAD,
            input.depth(),
            input.mistake());
    ConversionSetup<?> setup = hinted.setup(evidence.kernel(), Conversion::averagedWithHints);
    if (Double.isFinite(setup.function().smoothness())) {
      examineHinted(hinted, setup, evidence);
    }
  }

  private static void examineHinted(
      ConversionCase input, ConversionSetup<?> setup, Evidence evidence) {
    double diameter = setup.region().diameter();
    double smoothness = setup.function().smoothness();

    for (PathSums sum : input.sums(setup)) {
      double kappa = 0;
      while (sum.next(evidence)) {
        int t = sum.round().t();
        double move = Vectors.distance(sum.round().w(), sum.previous().w());
        kappa = Math.max(kappa, Math.sqrt(t - 1.0) * move);

        double rough = sum.firstSlope() + Math.sqrt(sum.noiseSquares());
        sum.hintError(smoothness * move, evidence);
        sum.bound(
            HOPED, ConvexBounds.hintedStable(t, smoothness, diameter, kappa, rough), evidence);
        sum.bound(SMOOTH, ConvexBounds.hinted(smoothness, diameter, rough), evidence);
      }
    }
    if (input.enumerates()) {
      NoiseTree tree = input.tree(setup, input.depth());
      tree.mean(
          SMOOTH_MEAN,
          sum ->
              ConvexBounds.hinted(smoothness, diameter, sum.firstSlope()) / sum.round().t()
                  + 3 * tree.sigma * diameter / Math.sqrt(sum.round().t()),
          evidence);
    }
  }
}
