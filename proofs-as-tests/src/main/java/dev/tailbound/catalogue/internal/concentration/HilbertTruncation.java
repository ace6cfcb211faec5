package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.TailBound;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.PropertyClaim;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;

/**
 * In a Hilbert space, if E_{t−1}‖X_t‖^p ≤ G_t^p, then with probability 1 − δ and l = log(3/δ),
 *
 * <pre>‖Σ b_t(clip(X_t) − μ_t)‖ ≤ 4Bτl + Σ|b_t|G_t^p/τ^(p−1) + 2√(l·Σ b_t²G_t^p·τ^(2−p)).</pre>
 *
 * <p>Source: Lemma 8, corrected; see {@link HilbertTruncationErratum}.
 */
public final class HilbertTruncation {

  private HilbertTruncation() {}

  public static PropertyClaim<ExactSetting<Truncation>> claim() {
    return ClippedSums.withoutATerm(
        TailClaims.<Truncation>loose(
                ClaimInfo.holds("lemma-8", "clipped sums concentrate in a Hilbert space")
                    .by(CheckedBy.EXACT_LAW, CheckedBy.FORMULA)
                    .provedAs("lemma_8", ""),
                ClippedSums.inNorms(Arbitraries.<Double>just(2.0)),
                HilbertTruncation::bound,
                HilbertTruncation::sharp)
            .including(equalityCases()),
        4,
        2);
  }

  static TailBound bound(Truncation h) {
    return h.sum().hilbert();
  }

  static Optional<TailBound> sharp(Truncation h) {
    return Optional.of(h.sum().sharp());
  }

  private static List<ExactSetting<Truncation>> equalityCases() {
    List<ExactSetting<Truncation>> cases = ClippedSums.hardCases();
    cases.add(
        new ReferenceValue<Truncation>(
            Truncation.reference(Smoothness.HILBERT), 0.05, 287.42580857392113));
    return cases;
  }
}
