package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.FiniteLaw;
import dev.tailbound.concentration.TailBound;
import dev.tailbound.concentration.TruncatedSum;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.Evidence;
import java.util.List;
import java.util.function.Function;

/** The counterexamples that Lemmas 8 and 9 share. Both are on the line, with p = 2 and τ = 1. */
record TruncationWitnesses(
    double linear, double root, Function<TruncatedSum, TailBound> corrected) {
  static final double DELTA = 0.05;

  private static final double CHANCE = 0.1;
  private static final double SPIKE = 2;
  private static final int LONGEST = 1000;

  /** Every X_t is 2 on one event A and 0 off it, so X_1 gives away all the later ones. */
  Claim.Witness unconditionalMoments() {
    double bound = SPIKE * Math.sqrt(CHANCE);
    int steps = 2;
    while (steps < LONGEST
        && revealed(steps) <= printed(terms(new Truncation.Term(steps, 1, bound)))) {
      steps++;
    }
    return witness(
        "X_t = 2·1_A for all t ≤ " + steps + ", P(A) = 0.1, τ = b_t = 1, G² = 0.4, δ = 0.05",
        revealed(steps),
        terms(new Truncation.Term(steps, 1, bound)),
        "conditional moments",
        terms(new Truncation.Term(1, 1, bound), new Truncation.Term(steps - 1, 1, SPIKE)));
  }

  /** Returns the exact deviation at level δ. The first mean is EX_1, and each later one is X_1. */
  private static double revealed(int steps) {
    FiniteLaw first = FiniteLaw.of(new long[] {2, 0}, new double[] {CHANCE, 1 - CHANCE});
    return first.deviation(
        DELTA, x -> Math.abs(steps * Math.min(1.0, (double) x) - first.mean() - (steps - 1.0) * x));
  }

  Claim.Witness negativeWeight() {
    Truncation term = terms(new Truncation.Term(1, -1, 1));
    double exact = FiniteLaw.centred(1, 1).deviation(DELTA, x -> Math.abs((double) x));
    return witness(
        "T = 1, b_1 = −1, X_1 = ±1, τ = G = 1, δ = 0.05", exact, term, "|b_t| for b_t", term);
  }

  Claim.Witness witness(
      String input, double exact, Truncation literal, String correction, Truncation valid) {
    return new Claim.Witness(
        input,
        compare(exact, printed(literal)),
        correction,
        compare(exact, corrected.apply(valid.sum()).deviation(DELTA)));
  }

  private double printed(Truncation hypotheses) {
    return hypotheses.printed(linear, 1, root, DELTA);
  }

  private static Truncation terms(Truncation.Term... terms) {
    return new Truncation(Smoothness.HILBERT, 2, 1, List.of(terms));
  }

  private static Evidence compare(double exact, double bound) {
    Evidence evidence = new Evidence();
    evidence.atMost(
        ExactSetting.RULE, exact, bound, ExactSetting.ROUNDING * (exact + Math.abs(bound)));
    return evidence;
  }
}
