package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.TailBound;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.PropertyClaim;
import java.util.List;
import java.util.Optional;

/**
 * In an (r, C)-smooth norm, if E_{t−1}‖X_t‖^p ≤ G_t^p, then with probability 1 − δ,
 *
 * <pre>‖Σ b_t(clip(X_t) − μ_t)‖ ≤ 10CBτl + Σ|b_t|G_t^p/τ^(p−1) + 4(CW)^(1/r)·√l,</pre>
 *
 * <p>where l = log(3/δ), W = Σ|b_t|^r·G_t^u·τ^(r−u) and u = min(p, r).
 *
 * <p>Source: Lemma 9, corrected; see {@link BanachTruncationErratum}.
 */
public final class BanachTruncation {

  private BanachTruncation() {}

  public static PropertyClaim<ExactSetting<Truncation>> claim() {
    return ClippedSums.withoutATerm(
        TailClaims.<Truncation>loose(
                ClaimInfo.holds("lemma-9", "clipped sums concentrate in an (r, C)-smooth norm")
                    .by(CheckedBy.EXACT_LAW, CheckedBy.FORMULA)
                    .provedAs("lemma_9", ""),
                ClippedSums.inNorms(VectorAdversary.allSmoothExponents()),
                BanachTruncation::bound,
                BanachTruncation::sharp)
            .including(equalityCases()),
        10,
        4);
  }

  static TailBound bound(Truncation h) {
    return h.sum().banach();
  }

  static Optional<TailBound> sharp(Truncation h) {
    return h.smoothness().exponent() == 2 ? Optional.of(h.sum().sharp()) : Optional.empty();
  }

  private static List<ExactSetting<Truncation>> equalityCases() {
    List<ExactSetting<Truncation>> cases = ClippedSums.hardCases();
    cases.add(reference(2, 3, 1288.3719470843216));
    cases.add(reference(1.75, 1.25, 694.3500907977916));
    cases.add(reference(1.25, 1.75, 1378.5857660197876));
    return cases;
  }

  private static ExactSetting<Truncation> reference(double r, double c, double value) {
    return new ReferenceValue<Truncation>(Truncation.reference(new Smoothness(r, c)), 0.05, value);
  }
}
