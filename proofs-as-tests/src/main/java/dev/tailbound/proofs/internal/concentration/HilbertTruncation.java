package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.concentration.TailBound;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/**
 * In a Hilbert space, if E_{t−1}‖X_t‖^p ≤ G_t^p, then with probability 1 − δ and l = log(3/δ),
 *
 * <pre>‖Σ b_t(clip(X_t) − μ_t)‖ ≤ 4Bτl + Σ|b_t|G_t^p/τ^(p−1) + 2√(l·Σ b_t²G_t^p·τ^(2−p)).</pre>
 *
 * <p>Source: Lemma 8, corrected; see {@link HilbertTruncationErratum}.
 */
public final class HilbertTruncation extends PaperBoundClaim<Truncation> {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("lemma-8", "clipped sums concentrate in a Hilbert space")
        .provedAs("lemma_8", "finite trees");
  }

  @Override
  TailBound bound(Truncation h) {
    return h.sum().hilbert();
  }

  @Override
  Optional<TailBound> sharp(Truncation h) {
    return Optional.of(h.sum().sharp());
  }

  @Override
  public Arbitrary<Experiment<Truncation>> inputs() {
    return ClippedSums.inNorms(Arbitraries.<Double>just(2.0));
  }

  @Override
  public List<Experiment<Truncation>> equalityCases() {
    List<Experiment<Truncation>> cases = ClippedSums.hardCases();
    cases.add(
        new Reference<Truncation>(
            Truncation.reference(Smoothness.HILBERT), 0.05, 287.42580857392113));
    return cases;
  }

  @Override
  List<Mutant<Experiment<Truncation>>> falseMutants() {
    return ClippedSums.withoutATerm(this, 4, 2);
  }
}
