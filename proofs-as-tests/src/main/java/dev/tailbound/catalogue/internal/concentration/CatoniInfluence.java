package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.reference.Vectors;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.Combinators;

/**
 * (1 + x + C_p|x|^p)(1 − x + C_p|x|^p) ≥ 1, with C_p = ((p − 1)/p)^(p−1)·((2 − p)/p)^(1 − p/2).
 *
 * <p>So exp(±ψ(x)) ≤ 1 ± x + C_p|x|^p on both sides of 0, which is all that Catoni's intervals
 * need. It is the weighted mean inequality, with equality where C_p·x^p = (2 − p)/(p − 1).
 */
public final class CatoniInfluence {
  record Input(double moment, double x) {}

  private CatoniInfluence() {}

  static double constant(double p) {
    return Math.pow((p - 1) / p, p - 1) * Math.pow((2 - p) / p, 1 - p / 2);
  }

  public static PropertyClaim<Input> claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds("catoni-influence", "(1 + x + C_p·x^p)(1 − x + C_p·x^p) ≥ 1")
                .by(CheckedBy.FORMULA),
            Combinators.combine(ClippedLaw.moments(), Reals.magnitudes(-10, 10))
                .<Input>as(Input::new),
            with(CatoniInfluence::constant))
        .tightAt(touching(1.1))
        .tightAt(touching(1.5))
        .tightAt(touching(1.9))
        .mutant("99.9% of C_p", with(p -> 0.999 * constant(p)))
        .mutant("C_p = 1/2 for every p", with(p -> 0.5));
  }

  private static Input touching(double p) {
    return new Input(p, Math.pow((2 - p) / (p - 1) / constant(p), 1 / p));
  }

  private static Claim.Check<Input> with(DoubleUnaryOperator constant) {
    return (input, evidence) ->
        evidence.atMost(
            "1 + x² ≤ (1 + C_p·x^p)²",
            1 + input.x * input.x,
            Vectors.square(
                1 + constant.applyAsDouble(input.moment) * Math.pow(input.x, input.moment)));
  }
}
