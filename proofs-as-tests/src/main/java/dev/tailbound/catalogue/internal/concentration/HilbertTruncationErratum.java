package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.TruncatedSum;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import java.util.List;

/**
 * Lemma 8 to the letter, with unconditional moments E‖X_t‖^p ≤ G_t^p and weights of either sign, is
 * false. The paper uses only conditional moments and positive weights: {@link HilbertTruncation}.
 */
public final class HilbertTruncationErratum {

  private HilbertTruncationErratum() {}

  public static Claim claim() {
    return Claim.refutedBy(
        ClaimInfo.refuted("lemma-8:printed", "Lemma 8 with unconditional moments, or b_t < 0")
            .by(CheckedBy.EXACT_LAW)
            .provedAs("lemma_8_printed_false", "the first counterexample"),
        HilbertTruncationErratum::witnesses);
  }

  static List<Claim.Witness> witnesses(Kernel kernel) {
    TruncationWitnesses lemma = new TruncationWitnesses(4, 2, TruncatedSum::hilbert);
    return List.of(lemma.unconditionalMoments(), lemma.negativeWeight());
  }
}
