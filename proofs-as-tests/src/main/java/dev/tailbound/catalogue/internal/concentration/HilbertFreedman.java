package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.Freedman;
import dev.tailbound.concentration.Pinelis;
import dev.tailbound.concentration.TailBound;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.PropertyClaim;
import java.util.Optional;
import net.jqwik.api.Arbitraries;

/**
 * In a Hilbert space, with probability 1 − δ, ‖S_k‖ ≤ 3Rl + 3√(Vl) for all k ≤ T, where l =
 * log(3/δ), the martingale differences have norm at most R, and V sums their conditional variances
 * <em>up to T</em>.
 *
 * <p>Source: Lemma 12, corrected, and with δ for its 3δ. Its sharp form is Pinelis's inequality.
 */
public final class HilbertFreedman {

  private HilbertFreedman() {}

  public static PropertyClaim<ExactSetting<Increments>> claim() {
    return Martingales.withoutEachTerm(
        TailClaims.<Increments>loose(
                ClaimInfo.holds("lemma-12", "Freedman's inequality in a Hilbert space")
                    .by(CheckedBy.EXACT_LAW, CheckedBy.FORMULA)
                    .provedAs("lemma_12", ""),
                Martingales.inNorms(Arbitraries.<Double>just(2.0)),
                HilbertFreedman::bound,
                HilbertFreedman::sharp)
            .including(Martingales.pinned(true, Smoothness.HILBERT, 67.48989587219725)),
        HilbertFreedman::bound);
  }

  static TailBound bound(Increments h) {
    return Freedman.hilbert(h.range(), h.variance());
  }

  static Optional<TailBound> sharp(Increments h) {
    return Optional.of(Pinelis.bernstein(h.smoothness(), h.range(), h.variance()));
  }
}
