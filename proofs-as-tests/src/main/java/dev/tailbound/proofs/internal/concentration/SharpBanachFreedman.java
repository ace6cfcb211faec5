package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.concentration.Freedman;
import dev.tailbound.concentration.TailBound;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import java.util.List;
import net.jqwik.api.Arbitrary;

/**
 * Under the hypotheses of {@link BanachFreedman}, ‖S_k‖ ≤ Rl/3 + √(2Vl) + (2CW + 4CR^r·l/3)^(1/r).
 *
 * <p>Source: the proof of Lemma 14, with the sharp forms of Lemmas 10 and 11.
 */
public final class SharpBanachFreedman extends BoundClaim<Increments> {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("lemma-14:sharp", "Lemma 14 with the constants that its proof allows")
        .provedAs("lemma_14_sharp", "finite trees; σ_t > 0");
  }

  @Override
  TailBound bound(Increments h) {
    return Freedman.banachSharp(h.smoothness(), h.range(), h.variance(), h.powerSum());
  }

  @Override
  public Arbitrary<Experiment<Increments>> inputs() {
    return new BanachFreedman().inputs();
  }

  @Override
  public List<Experiment<Increments>> equalityCases() {
    return Martingales.pinned(true, new Smoothness(1.5, 1.5), 64.02993045397143);
  }

  @Override
  public List<Mutant<Experiment<Increments>>> mutants() {
    List<Mutant<Experiment<Increments>>> mutants = Martingales.withoutEachTerm(this);
    mutants.add(againstTails("half of the bound", (h, d) -> deviation(h, d) / 2));
    return mutants;
  }
}
