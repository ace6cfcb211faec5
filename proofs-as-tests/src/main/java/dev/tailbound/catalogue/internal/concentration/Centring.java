package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.TruncatedSum;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Combinators;

/**
 * E‖X − EX‖² ≤ min(C, 4)·E‖X‖² in a (2, C)-smooth norm, and E‖X − EX‖^r ≤ 2^r·E‖X‖^r in any norm.
 *
 * <p>Source: a step in the proof of Lemma 9, which has the factor 1. That holds in a Hilbert space,
 * with equality when EX = 0, and fails in l_4.
 */
public final class Centring {
  private static final String SMOOTH = "E‖X − EX‖² ≤ min(C, 4)·E‖X‖²";
  private static final String ANY_NORM = "E‖X − EX‖^r ≤ 2^r·E‖X‖^r";

  record Input(VectorLaw law, double power) {}

  private Centring() {}

  public static PropertyClaim<Input> claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds("centring", "E‖X − EX‖² ≤ min(C, 4)·E‖X‖²")
                .by(CheckedBy.EXACT_LAW, CheckedBy.SHIPPED_CODE)
                .provedAs("centring", ""),
            Combinators.combine(
                    VectorLaw.arbitrary(Reals.primalExponents(), 6), Reals.between(1, 2))
                .<Input>as(Input::new),
            Centring::examine)
        .cases(400)
        .tightAt(new Input(VectorLaw.of(2, 0.5, new double[] {3, 4}, new double[] {-3, -4}), 2))
        .tightAt(new Input(VectorLaw.of(2, 1e-4, new double[] {1}, new double[] {0}), 1))
        .including(List.of(new Input(VectorLaw.flippedOnes(), 2)))
        .mutant(
            "the factor 1, as in the proof of Lemma 9",
            (input, evidence) -> compare(SMOOTH, input.law(), 2, 1, evidence))
        .understated(SMOOTH, 0.99)
        .understated(ANY_NORM, 0.99);
  }

  static void examine(Input input, Evidence evidence) {
    Optional<Smoothness> smoothness = input.law().norm(evidence.kernel()).dualSmoothness();
    if (smoothness.isPresent()) {
      // With G = τ = 1, the library's bound on a term's variance is its κ.
      double kappa = TruncatedSum.of(smoothness.get(), 2, 1).plus(1, 1).variance();
      compare(SMOOTH, input.law(), 2, kappa, evidence);
    }
    compare(ANY_NORM, input.law(), input.power(), Math.pow(2, input.power()), evidence);
  }

  private static void compare(
      String rule, VectorLaw law, double r, double factor, Evidence evidence) {
    Norm<double[]> norm = law.norm(evidence.kernel());
    double moment = law.moment(norm, r);
    // Each side is at most 4·moment, and a power r ≤ 2 doubles a relative error.
    evidence.atMost(
        rule, law.centredMoment(norm, r), factor * moment, 16 * law.rounding() * moment);
  }
}
