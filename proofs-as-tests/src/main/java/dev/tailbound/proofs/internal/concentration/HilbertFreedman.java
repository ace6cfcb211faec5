package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.concentration.Freedman;
import dev.tailbound.concentration.Pinelis;
import dev.tailbound.concentration.TailBound;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/**
 * In a Hilbert space, with probability 1 − δ, ‖S_k‖ ≤ 3Rl + 3√(Vl) for all k ≤ T, where l =
 * log(3/δ), the martingale differences have norm at most R, and V sums their conditional variances
 * <em>up to T</em>.
 *
 * <p>Source: Lemma 12, corrected, and with δ for its 3δ. Its sharp form is Pinelis's inequality.
 */
public final class HilbertFreedman extends PaperBoundClaim<Increments> {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("lemma-12", "Freedman's inequality in a Hilbert space")
        .provedAs("lemma_12", "finite trees");
  }

  @Override
  TailBound bound(Increments h) {
    return Freedman.hilbert(h.range(), h.variance());
  }

  @Override
  Optional<TailBound> sharp(Increments h) {
    return Optional.of(Pinelis.bernstein(h.smoothness(), h.range(), h.variance()));
  }

  @Override
  public Arbitrary<Experiment<Increments>> inputs() {
    return Martingales.inNorms(Arbitraries.<Double>just(2.0));
  }

  @Override
  public List<Experiment<Increments>> equalityCases() {
    return Martingales.pinned(true, Smoothness.HILBERT, 67.48989587219725);
  }

  @Override
  List<Mutant<Experiment<Increments>>> falseMutants() {
    return Martingales.withoutEachTerm(this);
  }
}
