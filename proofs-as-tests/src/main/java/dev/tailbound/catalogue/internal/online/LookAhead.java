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
 * With α_t = t, AdaGrad-norm and a hint from a second gradient, whose noise is ξ̃_t, let N_T = Σ
 * t²·‖ξ_t − ξ̃_t‖². If F is L-smooth on the domain alone, then
 *
 * <pre>
 * ‖ℓ_t − h_t‖ ≤ 2L·‖w_t − w_{t−1}‖ + t·‖ξ_t − ξ̃_t‖     for t ≥ 2
 * A_T·gap − M_T ≤ (3√2 + 2√6)·L·D² + (3/√2)·D·(G_1 + √N_T)
 * E gap ≤ (18.3·L·D² + 3√2·D·G_1)/(T(T + 1)) + 2√3·σ·D/√T.
 * </pre>
 *
 * <p>Source: docs/anytime-proofs.md. The inputs include functions that are smooth, or convex, on
 * the domain only. A linear F attains the first line.
 */
public final class LookAhead {

  private static final String PATHWISE = "A_T·gap − M_T ≤ (3√2 + 2√6)·LD² + (3/√2)·D(G_1 + √N_T)";
  private static final String MEAN = "E gap ≤ (18.3·LD² + 3√2·DG_1)/(T(T + 1)) + 2√3·σD/√T";

  private LookAhead() {}

  public static PropertyClaim<ConversionCase> claim() {
    return ConversionCase.claim(
            ClaimInfo.holds(
                    "look-ahead",
                    "a second gradient gives LD²/T² + σD/√T if F is smooth on the domain")
                .by(CheckedBy.SHIPPED_CODE, CheckedBy.EXACT_LAW)
                .provedAs("look_ahead", ""),
            ConversionCase.withLinearWeights(),
            LookAhead::examine,
            OnlineMistake.GRADIENT_AT_ANSWER,
            OnlineMistake.PREVIOUS_LOSS_AS_HINT,
            OnlineMistake.NEGATED_HINT,
            OnlineMistake.GRADIENT_AT_LEARNER,
            OnlineMistake.LATE_WEIGHTS)
        .including(
            List.of(
                ConversionCase.downhill(9, ConvexScenario.Weighting.LINEAR),
                ConversionCase.enumerated(5, 0.01, ConvexScenario.Weighting.LINEAR)))
        .understated(PathSums.HINT_ERROR, 0.99);
  }

  static void examine(ConversionCase input, Evidence evidence) {
    ConversionSetup<?> setup = input.setup(evidence.kernel(), Conversion::lookAhead);
    double smoothness = setup.function().smoothness();
    if (!Double.isFinite(smoothness)) {
      return;
    }
    double diameter = setup.region().diameter();
    double curved = smoothness * diameter * diameter;
    for (PathSums sum : input.sums(setup)) {

      while (sum.next(evidence)) {
        double move = Vectors.distance(sum.round().w(), sum.previous().w());
        sum.delivery(evidence);
        sum.identity(evidence);
        sum.hintError(2 * smoothness * move, evidence);
        sum.bound(
            PATHWISE,
            ConvexBounds.lookAhead(smoothness, diameter, sum.firstSlope(), sum.noiseSquares()),
            evidence);
      }
    }
    if (input.enumerates()) {
      NoiseTree tree = input.tree(setup, (input.depth() + 1) / 2);
      tree.mean(
          MEAN,
          sum ->
              (18.3 * curved + 3 * Math.sqrt(2) * diameter * sum.firstSlope())
                      / (2 * sum.round().total())
                  + 2 * tree.sigma * diameter * Math.sqrt(3.0 / sum.round().t()),
          evidence);
    }
  }
}
