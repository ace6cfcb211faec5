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
 * With probability 1 − δ, S_k ≤ 2Rl/3 + √(2Vl) for all k ≤ T, where l = log(1/δ), the martingale
 * differences are at most R, and V sums their conditional variances <em>up to T</em>.
 *
 * <p>Source: Lemma 11, corrected; see {@link MovingVarianceErratum}.
 */
public final class ScalarFreedman extends PaperBoundClaim<Increments> {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("lemma-11", "Freedman's inequality, with the variance summed to T")
        .provedAs("lemma_11", "finite trees");
  }

  @Override
  TailBound bound(Increments h) {
    return Freedman.scalar(h.range(), h.variance());
  }

  @Override
  Optional<TailBound> sharp(Increments h) {
    return Optional.of(Freedman.scalarSharp(h.range(), h.variance()));
  }

  @Override
  public Arbitrary<Experiment<Increments>> inputs() {
    return Martingales.oneSided();
  }

  @Override
  public List<Experiment<Increments>> equalityCases() {
    return Martingales.pinned(false, Smoothness.HILBERT, 21.302493524094842);
  }

  @Override
  List<Mutant<Experiment<Increments>>> falseMutants() {
    return Martingales.withoutEachTerm(this);
  }
}
