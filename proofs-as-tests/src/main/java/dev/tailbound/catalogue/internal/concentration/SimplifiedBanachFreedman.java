package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.Freedman;
import dev.tailbound.concentration.TailBound;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.PropertyClaim;
import java.util.Optional;

/**
 * Under the hypotheses of {@link BanachFreedman}, ‖S_k‖ ≤ 5CRl + 4(CW)^(1/r)·√l.
 *
 * <p>Source: the second display of Lemma 14, corrected. It holds with probability 1 − δ.
 */
public final class SimplifiedBanachFreedman {

  private SimplifiedBanachFreedman() {}

  public static PropertyClaim<ExactSetting<Increments>> claim() {
    return Martingales.withoutEachTerm(
        TailClaims.<Increments>loose(
                ClaimInfo.holds("lemma-14:simplified", "max ‖S_k‖ ≤ 5CRl + 4(CW)^(1/r)·√l")
                    .by(CheckedBy.EXACT_LAW, CheckedBy.FORMULA)
                    .provedAs("lemma_14", ""),
                Martingales.inNorms(VectorAdversary.allSmoothExponents()),
                SimplifiedBanachFreedman::bound,
                SimplifiedBanachFreedman::sharp)
            .including(Martingales.pinned(true, new Smoothness(1.5, 1.5), 258.3275460634702)),
        SimplifiedBanachFreedman::bound);
  }

  static TailBound bound(Increments h) {
    return Freedman.banachSimplified(h.smoothness(), h.range(), h.powerSum());
  }

  static Optional<TailBound> sharp(Increments h) {
    return Optional.of(SharpBanachFreedman.bound(h));
  }
}
