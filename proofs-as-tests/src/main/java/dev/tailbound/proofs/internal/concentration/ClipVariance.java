package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.claim.PropertyClaim;
import dev.tailbound.proofs.internal.generate.Columns;
import java.util.List;
import net.jqwik.api.Arbitrary;

/**
 * E‖clip(X)‖² ≤ τ^(2−p)·E‖X‖^p, and so the variance of clip(X) is at most κ times that, with κ as
 * in {@link Centring}.
 *
 * <p>Source: the proofs of Lemmas 8 and 9, which have 1 for κ. Equality holds when X is 0 or ±x
 * with ‖x‖ = τ. The clip and the bound on the variance are the shipped ones.
 */
public final class ClipVariance extends PropertyClaim<ClippedLaw> {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("clip-variance", "E‖clip(X) − E clip(X)‖² ≤ κ·G^p·τ^(2−p)")
        .provedAs("clip_variance", "finite laws");
  }

  @Override
  public void examine(ClippedLaw input, Kernel kernel, Evidence evidence) {
    Norm<double[]> norm = input.law().norm(kernel);
    double bound = uncentredBound(input, kernel);
    evidence.atMost(
        "E‖clip(X)‖² ≤ G^p·τ^(2−p)",
        input.law().clipped(norm, input.tau()).moment(norm, 2),
        bound,
        allowance(input, bound));
    compare(input, kernel, input.tau(), input.term(norm).variance(), evidence);
  }

  private static double uncentredBound(ClippedLaw input, Kernel kernel) {
    return input.law().moment(input.law().norm(kernel), input.moment())
        * Math.pow(input.tau(), 2 - input.moment());
  }

  private static void compare(
      ClippedLaw input, Kernel kernel, double level, double bound, Evidence evidence) {
    Norm<double[]> norm = input.law().norm(kernel);
    evidence.atMost(
        "E‖clip(X) − E clip(X)‖² ≤ κ·G^p·τ^(2−p)",
        input.law().clipped(norm, level).centredMoment(norm, 2),
        bound,
        allowance(input, bound));
  }

  /** A clip, a mean and two norms, each of them squared. */
  private static double allowance(ClippedLaw input, double bound) {
    return 8 * input.law().rounding() * bound;
  }

  @Override
  public Arbitrary<ClippedLaw> inputs() {
    return ClippedLaw.arbitrary();
  }

  @Override
  public List<ClippedLaw> equalityCases() {
    Columns values = Columns.of(new double[] {5}, new double[] {-5}, new double[1], new double[1]);
    return List.of(
        new ClippedLaw(new VectorLaw(2, values, List.of(1.0, 1.0, 4.0, 4.0)), 1.5, 5),
        new ClippedLaw(VectorLaw.flippedOnes(), 1.5, Math.sqrt(2)),
        new ClippedLaw(VectorLaw.of(2, 0.5, new double[] {9}, new double[] {-9}), 1.5, 1));
  }

  @Override
  protected double requiredTightness() {
    return 0.999;
  }

  @Override
  protected int defaultCases() {
    return 400;
  }

  @Override
  public List<Mutant<ClippedLaw>> mutants() {
    return List.of(
        new Mutant<ClippedLaw>(
            "κ = 1, as in the proof of Lemma 9",
            (input, kernel, evidence) ->
                compare(input, kernel, input.tau(), uncentredBound(input, kernel), evidence)),
        altered("99.9% of the bound", 1, 0.999),
        altered("no clip", Double.POSITIVE_INFINITY, 1));
  }

  private static Mutant<ClippedLaw> altered(String name, double levelFactor, double boundFactor) {
    return new Mutant<ClippedLaw>(
        name,
        (input, kernel, evidence) -> {
          double bound = boundFactor * input.term(input.law().norm(kernel)).variance();
          compare(input, kernel, levelFactor * input.tau(), bound, evidence);
        });
  }
}
