package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.internal.claim.Mutant;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Inputs and mutants that the claims about martingales share. */
final class Martingales {
  private Martingales() {}

  static Arbitrary<Experiment<Increments>> oneSided() {
    return LatticeGame.arbitrary(false).<Experiment<Increments>>map(game -> game);
  }

  /** Returns martingales on the line, and in the duals of l_a for these exponents. */
  static Arbitrary<Experiment<Increments>> inNorms(Arbitrary<Double> primalExponents) {
    return Arbitraries.<Experiment<Increments>>oneOf(
        LatticeGame.arbitrary(true), VectorGame.arbitrary(primalExponents));
  }

  /** Returns one case for the range term, one for the variance, and one deep in the tail. */
  static List<Experiment<Increments>> hardCases(boolean twoSided) {
    List<Experiment<Increments>> cases = new ArrayList<>();
    cases.add(LatticeGame.independent(1000, 1, 1, twoSided, 1e-4));
    cases.add(LatticeGame.independent(1, 1, 300, twoSided, 0.05));
    cases.add(LatticeGame.independent(8, 1, 300, twoSided, 1e-20));
    return cases;
  }

  /** Adds a reference value for R = 2, V = 50, W = 80 and δ = 0.05. */
  static List<Experiment<Increments>> pinned(
      boolean twoSided, Smoothness smoothness, double value) {
    List<Experiment<Increments>> cases = hardCases(twoSided);
    cases.add(new Reference<Increments>(new Increments(smoothness, 2, 50, 80), 0.05, value));
    return cases;
  }

  static List<Mutant<Experiment<Increments>>> withoutEachTerm(BoundClaim<Increments> claim) {
    List<Mutant<Experiment<Increments>>> mutants = new ArrayList<>();
    mutants.add(
        claim.againstTails("no range term", (h, d) -> claim.deviation(h.withoutRange(), d)));
    mutants.add(
        claim.againstTails("no variance term", (h, d) -> claim.deviation(h.withoutVariance(), d)));
    return mutants;
  }
}
