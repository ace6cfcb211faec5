package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.concentration.Freedman;
import dev.tailbound.concentration.TailBound;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;

/**
 * Under the hypotheses of {@link BanachFreedman}, ‖S_k‖ ≤ 5CRl + 4(CW)^(1/r)·√l.
 *
 * <p>Source: the second display of Lemma 14, corrected. It holds with probability 1 − δ.
 */
public final class SimplifiedBanachFreedman extends PaperBoundClaim<Increments> {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("lemma-14:simplified", "max ‖S_k‖ ≤ 5CRl + 4(CW)^(1/r)·√l")
        .provedAs("lemma_14", "finite trees; σ_t > 0");
  }

  @Override
  TailBound bound(Increments h) {
    return Freedman.banachSimplified(h.smoothness(), h.range(), h.powerSum());
  }

  @Override
  Optional<TailBound> sharp(Increments h) {
    return Optional.of(new SharpBanachFreedman().bound(h));
  }

  @Override
  public Arbitrary<Experiment<Increments>> inputs() {
    return new BanachFreedman().inputs();
  }

  @Override
  public List<Experiment<Increments>> equalityCases() {
    return Martingales.pinned(true, new Smoothness(1.5, 1.5), 258.3275460634702);
  }

  @Override
  List<Mutant<Experiment<Increments>>> falseMutants() {
    return Martingales.withoutEachTerm(this);
  }
}
