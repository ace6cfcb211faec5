package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.Freedman;
import dev.tailbound.concentration.TailBound;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.PropertyClaim;

/**
 * Under the hypotheses of {@link BanachFreedman}, ‖S_k‖ ≤ Rl/3 + √(2Vl) + (2CW + 4CR^r·l/3)^(1/r).
 *
 * <p>Source: the proof of Lemma 14, with the sharp forms of Lemmas 10 and 11.
 */
public final class SharpBanachFreedman {

  private SharpBanachFreedman() {}

  public static PropertyClaim<ExactSetting<Increments>> claim() {
    return Martingales.withoutEachTerm(
            TailClaims.<Increments>sharp(
                    ClaimInfo.holds(
                            "lemma-14:sharp", "Lemma 14 with the constants that its proof allows")
                        .by(CheckedBy.EXACT_LAW)
                        .provedAs("lemma_14_sharp", ""),
                    Martingales.inNorms(VectorAdversary.allSmoothExponents()),
                    SharpBanachFreedman::bound)
                .including(Martingales.pinned(true, new Smoothness(1.5, 1.5), 64.02993045397143)),
            SharpBanachFreedman::bound)
        .understated(ExactSetting.RULE, 0.75);
  }

  static TailBound bound(Increments h) {
    return Freedman.banachSharp(h.smoothness(), h.range(), h.variance(), h.powerSum());
  }
}
