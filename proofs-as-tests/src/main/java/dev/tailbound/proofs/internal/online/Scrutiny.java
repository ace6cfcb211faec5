package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;

/**
 * Where one examination records its comparisons, and how a mutant distorts it.
 *
 * @param weakened the rule whose right side is multiplied by {@code share}, or empty
 */
record Scrutiny(Evidence evidence, Fault fault, String weakened, double share) {
  /** An examination that a mutant can distort. */
  interface Distortable<I> {
    void examine(I input, Kernel kernel, Scrutiny scrutiny);
  }

  static Scrutiny honest(Evidence evidence) {
    return new Scrutiny(evidence, Fault.NONE, "", 1);
  }

  static <I> Mutant<I> faulty(Distortable<I> check, Fault fault) {
    return new Mutant<I>(
        fault.toString(),
        (input, kernel, evidence) ->
            check.examine(input, kernel, new Scrutiny(evidence, fault, "", 1)));
  }

  static <I> Mutant<I> understated(Distortable<I> check, String rule, int percent) {
    return new Mutant<I>(
        percent + "% of " + rule,
        (input, kernel, evidence) ->
            check.examine(
                input, kernel, new Scrutiny(evidence, Fault.NONE, rule, percent / 100.0)));
  }

  void at(long round) {
    evidence.at(round);
  }

  /** Returns the bound of a rule, as this examination takes it. */
  double bound(String rule, double right) {
    return rule.equals(weakened) ? share * right : right;
  }

  void atMost(String rule, double left, double right, double allowance) {
    evidence.atMost(rule, left, bound(rule, right), allowance);
  }

  void equal(String rule, double left, double right, double allowance) {
    evidence.equal(rule, left, right, allowance);
  }
}
