package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.online.Conversion;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.convex.ConvexScenario;
import dev.tailbound.proofs.convex.PathSums;
import dev.tailbound.proofs.reference.Vectors;
import java.util.List;

/**
 * Anytime online-to-batch has, for convex F, any learner, any weights and gap = F(x_T) − F(u):
 *
 * <pre>
 * on every path   A_T·gap ≤ R_T(u) + M_T,     M_T = −Σ α_t·⟨ξ_t, w_t − u⟩
 * in the mean     E gap ≤ E R_T(u)/A_T ≤ √2·D·G·√(Σ α_t²)/A_T, the last for AdaGrad-norm
 * </pre>
 *
 * <p>If ‖ξ_t‖ ≤ b, each of these has probability at least 1 − δ:
 *
 * <pre>
 * for all t ≤ T   A_t·gap ≤ R_t(u) + b·D·√(2·ln(1/δ)·Σ_{i≤T} α_i²)
 * for all t       A_t·gap ≤ R_t(u) + b·D·√(2·ln(t(t + 1)/δ)·Σ_{i≤t} α_i²)
 * </pre>
 *
 * <p>Source: the slides' main theorem is the mean; docs/anytime-proofs.md has the rest. Means and
 * probabilities are exact sums over every outcome of short runs. A linear F attains the first two.
 * Taking the gradient at w_t is no mutant here, since the classic conversion has the same bounds:
 * {@link AnytimeIdentity} catches it.
 */
public final class AnytimeConversion {
  public static final ClaimInfo INFO =
      ClaimInfo.holds(
              "anytime",
              "the last query's gap is at most R_T/A_T: pathwise, in the mean, and w.h.p.")
          .by(CheckedBy.SHIPPED_CODE, CheckedBy.EXACT_LAW)
          .provedAs("anytime_conversion", "");

  private AnytimeConversion() {}

  public static PropertyClaim<ConversionCase> claim() {
    return ConversionCase.claim(
            INFO,
            ConversionCase.any(),
            AnytimeConversion::examine,
            OnlineMistake.GRADIENT_AT_ANSWER,
            OnlineMistake.NO_NOISE_TERM,
            OnlineMistake.UNWEIGHTED,
            OnlineMistake.LATE_WEIGHTS)
        .tightAt(ConversionCase.downhill(9, ConvexScenario.Weighting.UNEVEN))
        .including(
            List.of(
                ConversionCase.enumerated(4, 0.1, ConvexScenario.Weighting.UNIFORM),
                ConversionCase.enumerated(4, 30, ConvexScenario.Weighting.UNIFORM)))
        .mutant("the noise is paired with x_t", AnytimeConversion::withNoiseAtTheQuery)
        .mutant("the gradients are biased", ConversionRules.biased(Conversion::anytime))
        .understated(ConversionRules.PATHWISE, 0.99)
        .understated(ConversionRules.MEAN, 0.99)
        .understated(ConversionRules.RATE, 0.7);
  }

  private static void withNoiseAtTheQuery(ConversionCase input, Evidence evidence) {
    for (PathSums sum : input.sums(input.setup(evidence.kernel(), Conversion::anytime))) {
      double noiseTerm = 0;
      while (sum.next(evidence)) {
        noiseTerm -=
            sum.round().alpha()
                * Vectors.pair(sum.round().noise(), sum.round().query(), sum.comparator());
        evidence.atMost(
            ConversionRules.PATHWISE,
            sum.weightedGap() - noiseTerm,
            sum.regret(),
            sum.allowance(sum.regret()));
      }
    }
  }

  static void examine(ConversionCase input, Evidence evidence) {
    ConversionRules.examine(input, input.setup(evidence.kernel(), Conversion::anytime), evidence);
  }
}
