package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.core.Norm;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.reference.Vectors;
import java.util.function.ToDoubleFunction;

/**
 * ‖E clip(X) − EX‖ ≤ c_p·E‖X‖^p/τ^(p−1), with c_p = (p − 1)^(p−1)/p^p.
 *
 * <p>Source: the proof of Lemma 8, which has 1 for c_p. Equality holds when X is either 0 or a
 * vector of norm pτ/(p − 1). The clip and the bound are the shipped ones.
 */
public final class ClipBias {

  private ClipBias() {}

  public static PropertyClaim<ClippedLaw> claim() {
    return Claim.<ClippedLaw>forAll(
            ClaimInfo.holds("clip-bias", "‖E clip(X) − EX‖ ≤ c_p·G^p/τ^(p−1)")
                .by(CheckedBy.EXACT_LAW, CheckedBy.SHIPPED_CODE)
                .provedAs("clip_bias", ""),
            ClippedLaw.arbitrary(),
            scaled(input -> 1))
        .cases(400)
        .tightAt(spike(2))
        .tightAt(spike(1.5))
        .tightAt(spike(1.1))
        .mutant("99.9% of c_p", scaled(input -> 0.999))
        .mutant(
            "c_p = 1/4 for every p",
            scaled(
                input ->
                    0.25
                        * Math.pow(input.moment(), input.moment())
                        / Math.pow(input.moment() - 1, input.moment() - 1)))
        .mutant("τ^p for τ^(p−1)", scaled(input -> 1 / input.tau()));
  }

  private static ClippedLaw spike(double p) {
    return new ClippedLaw(
        VectorLaw.of(1.5, 0.1, new double[] {0, 5 * p / (p - 1)}, new double[2]), p, 5);
  }

  private static Claim.Check<ClippedLaw> scaled(ToDoubleFunction<ClippedLaw> factor) {
    return (input, evidence) -> compare(input, factor.applyAsDouble(input), evidence);
  }

  private static void compare(ClippedLaw input, double factor, Evidence evidence) {
    VectorLaw law = input.law();
    Norm<double[]> norm = law.norm(evidence.kernel());
    double bias =
        norm.dual(Vectors.gradients(1, law.clipped(norm, input.tau()).mean(), -1, law.mean()));
    double bound = factor * input.term(norm).bias();
    // The two means, the clip and the norm each err in proportion to E‖X‖.
    evidence.atMost(
        "‖E clip(X) − EX‖ ≤ c_p·G^p/τ^(p−1)",
        bias,
        bound,
        4 * law.rounding() * (law.moment(norm, 1) + bound));
  }
}
