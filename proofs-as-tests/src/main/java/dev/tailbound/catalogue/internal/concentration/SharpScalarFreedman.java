package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.Freedman;
import dev.tailbound.concentration.TailBound;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.PropertyClaim;

/** {@link ScalarFreedman} with Rl/3 in place of 2Rl/3. Source: Lemma 11, sharpened. */
public final class SharpScalarFreedman {

  private SharpScalarFreedman() {}

  public static PropertyClaim<ExactSetting<Increments>> claim() {
    return Martingales.withoutEachTerm(
            TailClaims.<Increments>sharp(
                    ClaimInfo.holds("lemma-11:sharp", "max S_k ≤ Rl/3 + √(2Vl), with l = log(1/δ)")
                        .by(CheckedBy.EXACT_LAW)
                        .provedAs("freedman", ""),
                    Martingales.oneSided(),
                    SharpScalarFreedman::bound)
                .including(Martingales.hardCases(false)),
            SharpScalarFreedman::bound)
        .understated(ExactSetting.RULE, 0.85);
  }

  static TailBound bound(Increments h) {
    return Freedman.scalarSharp(h.range(), h.variance());
  }
}
