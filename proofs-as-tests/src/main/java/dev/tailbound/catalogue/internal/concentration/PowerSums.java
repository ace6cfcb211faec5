package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * (Σx^q)^(1/q) ≤ (Σx^p)^(1/p) for positive x and 0 &lt; p ≤ q.
 *
 * <p>Source: Lemma 13, which is right as printed. Equality holds for a single term.
 */
public final class PowerSums {
  /** The exponents are p and q = p + gap. */
  record Input(List<Double> terms, double p, double gap) {}

  private PowerSums() {}

  public static PropertyClaim<Input> claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds("lemma-13", "(Σx^q)^(1/q) ≤ (Σx^p)^(1/p) for 0 < p ≤ q")
                .provedAs("power_sums", ""),
            inputs(),
            PowerSums::examine)
        .tightAt(new Input(List.of(7.0), 0.5, 2))
        .including(List.of(new Input(List.of(3.0, 4.0), 1, 1)))
        .mutant(
            "the other direction",
            (in, evidence) -> compare(in, in.p(), in.p() + in.gap(), 1, evidence))
        .mutant(
            "means in place of sums",
            (in, evidence) -> compare(in, in.p() + in.gap(), in.p(), in.terms().size(), evidence));
  }

  static void examine(Input input, Evidence evidence) {
    compare(input, input.p() + input.gap(), input.p(), 1, evidence);
  }

  private static void compare(Input input, double q, double p, double divisor, Evidence evidence) {
    double right = root(input.terms(), p, divisor);
    // On each side a sum of n powers errs by n + 2 roundoffs, and rounding 1/p costs log n more.
    double roundoffs = 2 * (2 * input.terms().size() + 2) / input.p() + 8;
    evidence.atMost(
        "(Σx^q)^(1/q) ≤ (Σx^p)^(1/p)",
        root(input.terms(), q, divisor),
        right,
        roundoffs * Rounding.DOUBLE.unit() * right);
  }

  private static double root(List<Double> terms, double exponent, double divisor) {
    double largest = Collections.<Double>max(terms);
    double sum = 0;
    for (double term : terms) {
      sum += Math.pow(term / largest, exponent);
    }
    return largest * Math.pow(sum / divisor, 1 / exponent);
  }

  private static Arbitrary<Input> inputs() {
    Arbitrary<Double> term =
        Arbitraries.<Double>oneOf(Reals.magnitudes(-2, 2), Reals.magnitudes(-400, 400));
    Arbitrary<List<Double>> terms = term.list().ofMinSize(1).ofMaxSize(12);
    return Combinators.combine(terms, Reals.magnitudes(-4, 4), Reals.magnitudes(-50, 4))
        .<Input>as(Input::new);
  }
}
