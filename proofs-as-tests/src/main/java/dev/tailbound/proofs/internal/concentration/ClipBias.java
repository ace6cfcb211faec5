package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.concentration.internal.SharpConstants;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.claim.PropertyClaim;
import dev.tailbound.proofs.internal.pathwise.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.Arbitrary;

/**
 * ‖E clip(X) − EX‖ ≤ c_p·E‖X‖^p/τ^(p−1), with c_p = (p − 1)^(p−1)/p^p.
 *
 * <p>Source: the proof of Lemma 8, which has 1 for c_p. Equality holds when X is either 0 or a
 * vector of norm pτ/(p − 1). The clip and the bound are the shipped ones.
 */
public final class ClipBias extends PropertyClaim<ClippedLaw> {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("clip-bias", "‖E clip(X) − EX‖ ≤ c_p·G^p/τ^(p−1)")
        .provedAs("clip_bias", "finite laws");
  }

  @Override
  public void examine(ClippedLaw input, Kernel kernel, Evidence evidence) {
    compare(input, kernel, 1, evidence);
  }

  private static void compare(ClippedLaw input, Kernel kernel, double factor, Evidence evidence) {
    VectorLaw law = input.law();
    Norm<double[]> norm = law.norm(kernel);
    double bias =
        norm.dual(Plain.gradients(1, law.clipped(norm, input.tau()).mean(), -1, law.mean()));
    double bound = factor * input.term(norm).bias();
    // The two means, the clip and the norm each err in proportion to E‖X‖.
    evidence.atMost(
        "‖E clip(X) − EX‖ ≤ c_p·G^p/τ^(p−1)",
        bias,
        bound,
        4 * law.rounding() * (law.moment(norm, 1) + bound));
  }

  @Override
  public Arbitrary<ClippedLaw> inputs() {
    return ClippedLaw.arbitrary();
  }

  @Override
  public List<ClippedLaw> equalityCases() {
    List<ClippedLaw> cases = new ArrayList<>();
    for (double p : new double[] {2, 1.5, 1.1}) {
      double[] spike = {0, 5 * p / (p - 1)};
      cases.add(new ClippedLaw(VectorLaw.of(1.5, 0.1, spike, new double[2]), p, 5));
    }
    return cases;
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
        scaled("99.9% of c_p", input -> 0.999),
        scaled("c_p = 1/4 for every p", input -> 0.25 / SharpConstants.clipBias(input.moment())),
        scaled("τ^p for τ^(p−1)", input -> 1 / input.tau()));
  }

  private static Mutant<ClippedLaw> scaled(String name, ToDoubleFunction<ClippedLaw> factor) {
    return new Mutant<ClippedLaw>(
        name,
        (input, kernel, evidence) -> compare(input, kernel, factor.applyAsDouble(input), evidence));
  }
}
