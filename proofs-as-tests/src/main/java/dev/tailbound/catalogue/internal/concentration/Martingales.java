package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.TailBound;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.PropertyClaim;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Inputs and mutants that the claims about martingales share. */
final class Martingales {
  private Martingales() {}

  static Arbitrary<ExactSetting<Increments>> oneSided() {
    return LatticeGame.arbitrary(false).<ExactSetting<Increments>>map(game -> game);
  }

  /** Returns martingales on the line, and in the duals of l_a for these exponents. */
  static Arbitrary<ExactSetting<Increments>> inNorms(Arbitrary<Double> primalExponents) {
    return Arbitraries.<ExactSetting<Increments>>oneOf(
        LatticeGame.arbitrary(true), VectorGame.arbitrary(primalExponents));
  }

  /** Returns one case for the range term, one for the variance, and one deep in the tail. */
  static List<ExactSetting<Increments>> hardCases(boolean twoSided) {
    List<ExactSetting<Increments>> cases = new ArrayList<>();
    cases.add(LatticeGame.independent(1000, 1, 1, twoSided, 1e-4));
    cases.add(LatticeGame.independent(1, 1, 300, twoSided, 0.05));
    cases.add(LatticeGame.independent(8, 1, 300, twoSided, 1e-20));
    return cases;
  }

  /** Adds a reference value for R = 2, V = 50, W = 80 and δ = 0.05. */
  static List<ExactSetting<Increments>> pinned(
      boolean twoSided, Smoothness smoothness, double value) {
    List<ExactSetting<Increments>> cases = hardCases(twoSided);
    cases.add(new ReferenceValue<Increments>(new Increments(smoothness, 2, 50, 80), 0.05, value));
    return cases;
  }

  /** Adds the mutants that lack one term of the bound. */
  static PropertyClaim<ExactSetting<Increments>> withoutEachTerm(
      PropertyClaim<ExactSetting<Increments>> claim, Function<Increments, TailBound> bound) {
    return claim
        .mutant(
            "no range term",
            TailClaims.<Increments>againstTails(
                (h, d) -> bound.apply(h.withoutRange()).deviation(d)))
        .mutant(
            "no variance term",
            TailClaims.<Increments>againstTails(
                (h, d) -> bound.apply(h.withoutVariance()).deviation(d)));
  }
}
