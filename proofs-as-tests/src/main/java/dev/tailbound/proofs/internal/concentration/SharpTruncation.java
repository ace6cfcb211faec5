package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.concentration.TailBound;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.generate.Reals;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitrary;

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
public final class SharpTruncation extends BoundClaim<Truncation> {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds(
            "lemma-9:sharp", "clipped sums, with sharp bias and Pinelis's inequality")
        .provedAs("lemma_9_sharp", "finite trees");
  }

  @Override
  TailBound bound(Truncation h) {
    return h.sum().sharp();
  }

  @Override
  public Arbitrary<Experiment<Truncation>> inputs() {
    return ClippedSums.inNorms(Reals.smoothPrimalExponents());
  }

  @Override
  public List<Experiment<Truncation>> equalityCases() {
    List<Experiment<Truncation>> cases = ClippedSums.hardCases();
    List<ClippedGame.Draw> fair =
        Collections.<ClippedGame.Draw>nCopies(8, new ClippedGame.Draw(1, 0.5, 1, -1));
    cases.add(new ClippedGame(Adversary.SIGN_PATTERNS, 2, 1, fair, 0.9));
    cases.add(
        new Reference<Truncation>(
            Truncation.reference(new Smoothness(2, 9)), 0.05, 381.18489114351166));
    return cases;
  }

  @Override
  protected double requiredTightness() {
    return 0.85;
  }

  @Override
  protected int defaultCases() {
    return 200;
  }

  @Override
  public List<Mutant<Experiment<Truncation>>> mutants() {
    return List.of(
        againstTails("85% of the bound", (h, d) -> 0.85 * deviation(h, d)),
        againstTails("no bias term", (h, d) -> deviation(h, d) - h.sum().bias()),
        againstTails("no variance term", (h, d) -> deviation(h, d) - varianceTerm(h, d)),
        againstTails("no range term", (h, d) -> h.sum().bias() + varianceTerm(h, d)),
        againstTails(
            "C = 1",
            (h, d) ->
                deviation(new Truncation(Smoothness.HILBERT, h.moment(), h.tau(), h.terms()), d)));
  }

  private static double varianceTerm(Truncation h, double delta) {
    return Math.sqrt(2 * h.smoothness().constant() * h.sum().variance() * Math.log(2 / delta));
  }
}
