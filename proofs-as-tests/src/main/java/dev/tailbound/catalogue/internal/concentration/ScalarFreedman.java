package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.Freedman;
import dev.tailbound.concentration.TailBound;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.PropertyClaim;
import java.util.Optional;

/**
 * With probability 1 − δ, S_k ≤ 2Rl/3 + √(2Vl) for all k ≤ T, where l = log(1/δ), the martingale
 * differences are at most R, and V sums their conditional variances <em>up to T</em>.
 *
 * <p>Source: Lemma 11, corrected; see {@link MovingVarianceErratum}.
 */
public final class ScalarFreedman {

  private ScalarFreedman() {}

  public static PropertyClaim<ExactSetting<Increments>> claim() {
    return Martingales.withoutEachTerm(
        TailClaims.<Increments>loose(
                ClaimInfo.holds("lemma-11", "Freedman's inequality, with the variance summed to T")
                    .by(CheckedBy.EXACT_LAW, CheckedBy.FORMULA)
                    .provedAs("lemma_11", ""),
                Martingales.oneSided(),
                ScalarFreedman::bound,
                ScalarFreedman::sharp)
            .including(Martingales.pinned(false, Smoothness.HILBERT, 21.302493524094842)),
        ScalarFreedman::bound);
  }

  static TailBound bound(Increments h) {
    return Freedman.scalar(h.range(), h.variance());
  }

  static Optional<TailBound> sharp(Increments h) {
    return Optional.of(Freedman.scalarSharp(h.range(), h.variance()));
  }
}
