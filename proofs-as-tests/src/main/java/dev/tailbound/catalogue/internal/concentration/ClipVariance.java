package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Columns;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import java.util.List;

/**
 * E‖clip(X)‖² ≤ τ^(2−p)·E‖X‖^p, and so the variance of clip(X) is at most κ times that, with κ as
 * in {@link Centring}.
 *
 * <p>Source: the proofs of Lemmas 8 and 9, which have 1 for κ. Equality holds when X is 0 or ±x
 * with ‖x‖ = τ. The clip and the bound on the variance are the shipped ones.
 */
public final class ClipVariance {

  private static final String CENTRED = "E‖clip(X) − E clip(X)‖² ≤ κ·G^p·τ^(2−p)";

  private ClipVariance() {}

  public static PropertyClaim<ClippedLaw> claim() {
    Columns values = Columns.of(new double[] {5}, new double[] {-5}, new double[1], new double[1]);
    return Claim.<ClippedLaw>forAll(
            ClaimInfo.holds("clip-variance", CENTRED)
                .by(CheckedBy.EXACT_LAW, CheckedBy.SHIPPED_CODE)
                .provedAs("clip_variance", ""),
            ClippedLaw.arbitrary(),
            ClipVariance::examine)
        .cases(400)
        .tightAt(new ClippedLaw(new VectorLaw(2, values, List.of(1.0, 1.0, 4.0, 4.0)), 1.5, 5))
        .including(
            List.of(
                new ClippedLaw(VectorLaw.flippedOnes(), 1.5, Math.sqrt(2)),
                new ClippedLaw(VectorLaw.of(2, 0.5, new double[] {9}, new double[] {-9}), 1.5, 1)))
        .mutant(
            "κ = 1, as in the proof of Lemma 9",
            (input, evidence) ->
                compare(input, input.tau(), uncentredBound(input, evidence.kernel()), evidence))
        .understated(CENTRED, 0.999)
        .mutant(
            "no clip",
            (input, evidence) ->
                compare(
                    input,
                    Double.POSITIVE_INFINITY,
                    input.term(input.law().norm(evidence.kernel())).variance(),
                    evidence));
  }

  static void examine(ClippedLaw input, Evidence evidence) {
    Norm<double[]> norm = input.law().norm(evidence.kernel());
    double bound = uncentredBound(input, evidence.kernel());
    evidence.atMost(
        "E‖clip(X)‖² ≤ G^p·τ^(2−p)",
        input.law().clipped(norm, input.tau()).moment(norm, 2),
        bound,
        allowance(input, bound));
    compare(input, input.tau(), input.term(norm).variance(), evidence);
  }

  private static double uncentredBound(ClippedLaw input, Kernel kernel) {
    return input.law().moment(input.law().norm(kernel), input.moment())
        * Math.pow(input.tau(), 2 - input.moment());
  }

  private static void compare(ClippedLaw input, double level, double bound, Evidence evidence) {
    Norm<double[]> norm = input.law().norm(evidence.kernel());
    evidence.atMost(
        CENTRED,
        input.law().clipped(norm, level).centredMoment(norm, 2),
        bound,
        allowance(input, bound));
  }

  /** A clip, a mean and two norms, each of them squared. */
  private static double allowance(ClippedLaw input, double bound) {
    return 8 * input.law().rounding() * bound;
  }
}
