package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.proofs.PropertyClaim;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Inputs that the claims about truncated sums share. */
final class ClippedSums {
  private ClippedSums() {}

  /** Returns sums on the line, and in the duals of l_a for these exponents. */
  static Arbitrary<ExactSetting<Truncation>> inNorms(Arbitrary<Double> primalExponents) {
    return Arbitraries.<ExactSetting<Truncation>>oneOf(
        SpikeSum.arbitrary(), ClippedGame.arbitrary(primalExponents));
  }

  /** Returns one case for each term: the bias, the range and the variance. */
  static List<ExactSetting<Truncation>> hardCases() {
    List<ExactSetting<Truncation>> cases = new ArrayList<>();
    cases.add(new SpikeSum(1.1, 11, 0.5, 1, 300, 0.05));
    cases.add(new SpikeSum(2, 1, 1e-4, 1, 1, 1e-5));
    cases.add(new SpikeSum(2, 1, 0.1, 0.5, 300, 1e-12));
    return cases;
  }

  /** Adds the printed formula with the constants (linear, root), less a term that it needs. */
  static PropertyClaim<ExactSetting<Truncation>> withoutATerm(
      PropertyClaim<ExactSetting<Truncation>> claim, double linear, double root) {
    return claim
        .mutant(
            "no range term",
            TailClaims.<Truncation>againstTails((h, d) -> h.printed(0, 1, root, d)))
        .mutant(
            "no bias term",
            TailClaims.<Truncation>againstTails((h, d) -> h.printed(linear, 0, root, d)));
  }
}
