package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.concentration.internal.SharpConstants;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.claim.PropertyClaim;
import dev.tailbound.proofs.internal.generate.Reals;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * E‖X − EX‖² ≤ min(C, 4)·E‖X‖² in a (2, C)-smooth norm, and E‖X − EX‖^r ≤ 2^r·E‖X‖^r in any norm.
 *
 * <p>Source: a step in the proof of Lemma 9, which has the factor 1. That holds in a Hilbert space,
 * with equality when EX = 0, and fails in l_4.
 */
public final class Centring extends PropertyClaim<Centring.Input> {
  record Input(VectorLaw law, double power) {}

  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("centring", "E‖X − EX‖² ≤ min(C, 4)·E‖X‖²")
        .provedAs("centring", "finite laws");
  }

  @Override
  public void examine(Input input, Kernel kernel, Evidence evidence) {
    Optional<Smoothness> smoothness = input.law().norm(kernel).dualSmoothness();
    if (smoothness.isPresent()) {
      compare(input.law(), 2, SharpConstants.centring(smoothness.get()), kernel, evidence);
    }
    compare(input.law(), input.power(), Math.pow(2, input.power()), kernel, evidence);
  }

  private static void compare(
      VectorLaw law, double r, double factor, Kernel kernel, Evidence evidence) {
    Norm<double[]> norm = law.norm(kernel);
    double moment = law.moment(norm, r);
    // Each side is at most 4·moment, and a power r ≤ 2 doubles a relative error.
    evidence.atMost(
        "E‖X − EX‖^r ≤ factor·E‖X‖^r",
        law.centredMoment(norm, r),
        factor * moment,
        16 * law.rounding() * moment);
  }

  @Override
  public Arbitrary<Input> inputs() {
    return Combinators.combine(VectorLaw.arbitrary(Reals.primalExponents(), 6), Reals.between(1, 2))
        .<Input>as(Input::new);
  }

  @Override
  public List<Input> equalityCases() {
    return List.of(
        new Input(VectorLaw.of(2, 0.5, new double[] {3, 4}, new double[] {-3, -4}), 2),
        new Input(VectorLaw.flippedOnes(), 2),
        new Input(VectorLaw.of(2, 1e-4, new double[] {1}, new double[] {0}), 1));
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
  public List<Mutant<Input>> mutants() {
    return List.of(
        new Mutant<Input>(
            "the factor 1, as in the proof of Lemma 9",
            (input, kernel, evidence) -> compare(input.law(), 2, 1, kernel, evidence)),
        new Mutant<Input>(
            "99% of 2^r",
            (input, kernel, evidence) ->
                compare(
                    input.law(),
                    input.power(),
                    0.99 * Math.pow(2, input.power()),
                    kernel,
                    evidence)));
  }
}
