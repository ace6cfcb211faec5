package dev.tailbound.proofs;

import java.util.ArrayList;
import java.util.List;

/** See {@link Claim#and}. */
record Conjunction(Claim first, Claim second) implements Claim {
  private static final List<Verdict> WORST_FIRST =
      List.of(
          Verdict.REFUTED, Verdict.VACUOUS, Verdict.INCONCLUSIVE, Verdict.HOLDS, Verdict.NOT_RUN);

  @Override
  public ClaimInfo info() {
    return second.info().slow() ? first.info() : first.info().alsoBy(second.info().checkedBy());
  }

  @Override
  public ClaimResult check(CheckOptions options) {
    ClaimResult one = first.check(options);
    if (one.verdict() == Verdict.NOT_RUN) {
      return one;
    }
    ClaimResult other = second.check(options);
    List<ClaimResult.MutantResult> mutants = new ArrayList<>(one.mutants());
    mutants.addAll(other.mutants());
    String note =
        other.verdict() == Verdict.NOT_RUN
            ? "not run without --thorough: " + second.info().statement()
            : other.note();
    return new ClaimResult(
        one.info().alsoBy(other.info().checkedBy()),
        worse(one.verdict(), other.verdict()),
        one.cases() + other.cases(),
        one.applicable() + other.applicable(),
        ClaimResult.Rule.merged(one.rules(), other.rules()),
        mutants,
        one.counterexample() != null ? one.counterexample() : other.counterexample(),
        (one.note() + "\n" + note).strip());
  }

  static Verdict worse(Verdict one, Verdict other) {
    return WORST_FIRST.indexOf(other) < WORST_FIRST.indexOf(one) ? other : one;
  }

  @Override
  public String toString() {
    return first.info().id();
  }
}
