package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.concentration.TruncatedSum;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Refutation;
import java.util.List;

/**
 * Lemma 8 to the letter, with unconditional moments E‖X_t‖^p ≤ G_t^p and weights of either sign, is
 * false. The paper uses only conditional moments and positive weights: {@link HilbertTruncation}.
 */
public final class HilbertTruncationErratum extends Refutation {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.refuted("lemma-8:printed", "Lemma 8 with unconditional moments, or b_t < 0")
        .provedAs("lemma_8_printed_false", "the first counterexample");
  }

  @Override
  protected List<Witness> witnesses(Kernel kernel) {
    TruncationWitnesses lemma = new TruncationWitnesses(4, 2, TruncatedSum::hilbert);
    return List.of(lemma.unconditionalMoments(), lemma.negativeWeight());
  }
}
