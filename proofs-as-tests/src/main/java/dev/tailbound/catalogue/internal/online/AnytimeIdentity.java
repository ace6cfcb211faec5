package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.online.Conversion;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.convex.ConversionSetup;
import dev.tailbound.proofs.convex.PathSums;
import dev.tailbound.proofs.reference.Vectors;
import java.util.List;

/**
 * If g_t = ∇F(x_t) + ξ_t is taken at the average x_t of any points w_t at all, then exactly
 *
 * <pre>
 * A_T·(F(x_T) − F(u)) = R_T(u) + M_T − Σ α_t·B_F(u, x_t) − Σ A_{t−1}·B_F(x_{t−1}, x_t),
 * </pre>
 *
 * where M_T = −Σ α_t·⟨ξ_t, w_t − u⟩ and B_F is the Bregman divergence. It is checked on the plain,
 * the optimistic and the look-ahead conversion.
 *
 * <p>Source: the slides' proof sketch, keeping the terms that convexity lets it drop.
 */
public final class AnytimeIdentity {

  private AnytimeIdentity() {}

  public static PropertyClaim<ConversionCase> claim() {
    return ConversionCase.claim(
        ClaimInfo.holds(
                "anytime-identity",
                "A_T·gap equals regret plus noise minus two sums of divergences")
            .by(CheckedBy.SHIPPED_CODE)
            .provedAs("anytime_identity", ""),
        ConversionCase.any(),
        AnytimeIdentity::examine,
        OnlineMistake.GRADIENT_AT_LEARNER,
        OnlineMistake.GRADIENT_AT_ANSWER,
        OnlineMistake.NO_NOISE_TERM,
        OnlineMistake.UNWEIGHTED,
        OnlineMistake.LATE_WEIGHTS,
        OnlineMistake.LAST_POINT);
  }

  static void examine(ConversionCase input, Evidence evidence) {
    List<OnlineMistake.Factory> methods =
        List.<OnlineMistake.Factory>of(
            Conversion::anytime, Conversion::optimistic, Conversion::lookAhead);
    ConversionSetup<?> setup =
        input.setup(evidence.kernel(), methods.get(input.scenario().seed() % 3));
    for (PathSums sum : input.sums(setup)) {
      while (sum.next(evidence)) {
        evidence.equal(
            "the answer is the query",
            Vectors.distance(sum.round().answer(), sum.round().query()),
            0,
            0);
        sum.identity(evidence);
        sum.delivery(evidence);
      }
    }
  }
}
