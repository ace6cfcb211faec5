package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.proofs.internal.claim.Mutant;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Inputs that the claims about truncated sums share. */
final class ClippedSums {
  private ClippedSums() {}

  /** Returns sums on the line, and in the duals of l_a for these exponents. */
  static Arbitrary<Experiment<Truncation>> inNorms(Arbitrary<Double> primalExponents) {
    return Arbitraries.<Experiment<Truncation>>oneOf(
        SpikeSum.arbitrary(), ClippedGame.arbitrary(primalExponents));
  }

  /** Returns one case for each term: the bias, the range and the variance. */
  static List<Experiment<Truncation>> hardCases() {
    List<Experiment<Truncation>> cases = new ArrayList<>();
    cases.add(new SpikeSum(1.1, 11, 0.5, 1, 300, 0.05));
    cases.add(new SpikeSum(2, 1, 1e-4, 1, 1, 1e-5));
    cases.add(new SpikeSum(2, 1, 0.1, 0.5, 300, 1e-12));
    return cases;
  }

  /** Returns the printed formula with the constants (linear, root), less a term that it needs. */
  static List<Mutant<Experiment<Truncation>>> withoutATerm(
      BoundClaim<Truncation> claim, double linear, double root) {
    return List.of(
        claim.againstTails("no range term", (h, d) -> h.printed(0, 1, root, d)),
        claim.againstTails("no bias term", (h, d) -> h.printed(linear, 0, root, d)));
  }
}
