package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import java.util.Collections;
import java.util.List;

/**
 * In a (2, C)-smooth norm, if E_{t−1}‖X_t‖^p ≤ G_t^p, then with probability 1 − δ,
 *
 * <pre>‖Σ b_t(clip(X_t) − μ_t)‖ ≤ (2/3)Bτx + c_p·Σ|b_t|G_t^p/τ^(p−1) + √(2CκVx),</pre>
 *
 * <p>where x = log(2/δ) and V = Σ b_t²G_t^p·τ^(2−p).
 *
 * <p>Source: Lemma 9 by way of {@link ClipBias}, {@link ClipVariance} and {@link
 * PinelisInequality}. It nears equality on long sums of spikes of size pτ/(p − 1).
 */
public final class SharpTruncation {

  private SharpTruncation() {}

  public static PropertyClaim<ExactSetting<Truncation>> claim() {
    return TailClaims.<Truncation>sharp(
            ClaimInfo.holds(
                    "lemma-9:sharp", "clipped sums, with sharp bias and Pinelis's inequality")
                .by(CheckedBy.EXACT_LAW)
                .provedAs("lemma_9_sharp", ""),
            ClippedSums.inNorms(Reals.smoothPrimalExponents()),
            h -> h.sum().sharp())
        .including(equalityCases())
        .cases(200)
        .understated(ExactSetting.RULE, 0.85)
        .mutant(
            "no bias term",
            TailClaims.<Truncation>againstTails((h, d) -> deviation(h, d) - h.sum().bias()))
        .mutant(
            "no variance term",
            TailClaims.<Truncation>againstTails((h, d) -> deviation(h, d) - varianceTerm(h, d)))
        .mutant(
            "no range term",
            TailClaims.<Truncation>againstTails((h, d) -> h.sum().bias() + varianceTerm(h, d)))
        .mutant(
            "C = 1",
            TailClaims.<Truncation>againstTails(
                (h, d) ->
                    deviation(
                        new Truncation(Smoothness.HILBERT, h.moment(), h.tau(), h.terms()), d)));
  }

  private static double deviation(Truncation h, double delta) {
    return h.sum().sharp().deviation(delta);
  }

  private static List<ExactSetting<Truncation>> equalityCases() {
    List<ExactSetting<Truncation>> cases = ClippedSums.hardCases();
    List<ClippedGame.Draw> fair =
        Collections.<ClippedGame.Draw>nCopies(8, new ClippedGame.Draw(1, 0.5, 1, -1));
    cases.add(new ClippedGame(VectorAdversary.SIGN_PATTERNS, 2, 1, fair, 0.9));
    cases.add(
        new ReferenceValue<Truncation>(
            Truncation.reference(new Smoothness(2, 9)), 0.05, 381.18489114351166));
    return cases;
  }

  private static double varianceTerm(Truncation h, double delta) {
    return Math.sqrt(2 * h.smoothness().constant() * h.sum().variance() * Math.log(2 / delta));
  }
}
