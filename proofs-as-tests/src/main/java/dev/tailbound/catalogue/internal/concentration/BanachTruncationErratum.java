package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.TruncatedSum;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.qual.Dual;
import java.util.Arrays;
import java.util.List;

/**
 * Lemma 9 to the letter is false for the two reasons that Lemma 8 is, and also when the smoothness
 * exponent r is below the moment p. The paper uses only r = 2. See {@link BanachTruncation}.
 */
public final class BanachTruncationErratum {
  private static final int STEPS = 30_000;

  private BanachTruncationErratum() {}

  public static Claim claim() {
    return Claim.refutedBy(
        ClaimInfo.refuted(
                "lemma-9:printed", "Lemma 9 with unconditional moments, b_t < 0, or r < p")
            .by(CheckedBy.EXACT_LAW)
            .provedAs("lemma_9_printed_false", "the first counterexample"),
        BanachTruncationErratum::witnesses);
  }

  static List<Claim.Witness> witnesses(Kernel kernel) {
    TruncationWitnesses lemma = new TruncationWitnesses(10, 4, TruncatedSum::banach);
    return List.of(lemma.unconditionalMoments(), lemma.negativeWeight(), roughNorm(lemma, kernel));
  }

  /** Nothing is clipped and every mean is 0, and the norm of the sum is the same for all signs. */
  private static Claim.Witness roughNorm(TruncationWitnesses lemma, Kernel kernel) {
    Norm<double[]> norm = Norm.lp(Space.doubles(kernel), 11);
    double @Dual [] sum = new double @Dual [STEPS];
    Arrays.fill(sum, 1);
    Truncation.Term term = new Truncation.Term(STEPS, 1, 1);
    Truncation terms = new Truncation(norm.dualSmoothness().orElseThrow(), 2, 64, List.of(term));
    return lemma.witness(
        "X_t = ±e_t in l_1.1 for t ≤ " + STEPS + ", p = 2, G = b_t = 1, τ = 64, δ = 0.05",
        norm.dual(sum),
        terms,
        "min(p, r) for p in the last term",
        terms);
  }
}
