package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.claim.PropertyClaim;
import dev.tailbound.proofs.internal.claim.Rounding;
import dev.tailbound.proofs.internal.generate.Reals;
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
public final class PowerSums extends PropertyClaim<PowerSums.Input> {
  /** The exponents are p and q = p + gap. */
  record Input(List<Double> terms, double p, double gap) {}

  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("lemma-13", "(Σx^q)^(1/q) ≤ (Σx^p)^(1/p) for 0 < p ≤ q")
        .provedAs("power_sums", "");
  }

  @Override
  public void examine(Input input, Kernel kernel, Evidence evidence) {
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

  @Override
  public Arbitrary<Input> inputs() {
    Arbitrary<Double> term =
        Arbitraries.<Double>oneOf(Reals.magnitudes(-2, 2), Reals.magnitudes(-400, 400));
    Arbitrary<List<Double>> terms = term.list().ofMinSize(1).ofMaxSize(12);
    return Combinators.combine(terms, Reals.magnitudes(-4, 4), Reals.magnitudes(-50, 4))
        .<Input>as(Input::new);
  }

  @Override
  public List<Input> equalityCases() {
    return List.of(new Input(List.of(7.0), 0.5, 2), new Input(List.of(3.0, 4.0), 1, 1));
  }

  @Override
  protected double requiredTightness() {
    return 0.999;
  }

  @Override
  public List<Mutant<Input>> mutants() {
    return List.of(
        new Mutant<Input>(
            "the other direction",
            (in, kernel, evidence) -> compare(in, in.p(), in.p() + in.gap(), 1, evidence)),
        new Mutant<Input>(
            "means in place of sums",
            (in, kernel, evidence) ->
                compare(in, in.p() + in.gap(), in.p(), in.terms().size(), evidence)));
  }
}
