package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.Freedman;
import dev.tailbound.concentration.TailBound;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.PropertyClaim;
import java.util.Optional;

/**
 * In an (r, C)-smooth norm, with probability 1 − δ and for all k ≤ T,
 *
 * <pre>‖S_k‖ ≤ R + 2Rl/3 + √(2Vl) + (2CW + 7CR^r·l/3)^(1/r),   l = log(3/δ),</pre>
 *
 * <p>where ‖X_t‖ ≤ R, E_{t−1}‖X_t‖² ≤ σ_t², and V = Σσ_t² and W = Σσ_t^r run <em>up to T</em>.
 *
 * <p>Source: the first display of Lemma 14, corrected, and with δ for its 3δ.
 */
public final class BanachFreedman {

  private BanachFreedman() {}

  public static PropertyClaim<ExactSetting<Increments>> claim() {
    return Martingales.withoutEachTerm(
        TailClaims.<Increments>loose(
                ClaimInfo.holds("lemma-14", "Freedman's inequality in an (r, C)-smooth norm")
                    .by(CheckedBy.EXACT_LAW, CheckedBy.FORMULA)
                    .provedAs("lemma_14_first", ""),
                Martingales.inNorms(VectorAdversary.allSmoothExponents()),
                BanachFreedman::bound,
                BanachFreedman::sharp)
            .including(Martingales.pinned(true, new Smoothness(1.5, 1.5), 70.54730187763036)),
        BanachFreedman::bound);
  }

  static TailBound bound(Increments h) {
    return Freedman.banach(h.smoothness(), h.range(), h.variance(), h.powerSum());
  }

  static Optional<TailBound> sharp(Increments h) {
    return Optional.of(SharpBanachFreedman.bound(h));
  }
}
