package dev.tailbound.proofs;

import dev.tailbound.proofs.ClaimResult.Counterexample;
import dev.tailbound.proofs.ClaimResult.MutantResult;
import dev.tailbound.proofs.ClaimResult.Rule;
import dev.tailbound.proofs.Evidence.Violation;
import dev.tailbound.proofs.internal.common.Cases;
import dev.tailbound.proofs.internal.common.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.checkerframework.checker.nullness.qual.NonNull;

/** One check of a {@link PropertyClaim}: its cases, the shrinking of a failure, and its mutants. */
final class PropertyCheck<I extends @NonNull Object> {
  /** With the premise rarer than one case in this many, the verdict is vacuous. */
  private static final int RAREST_PREMISE = 20;

  /** A violation of this many allowances cannot be mistaken for rounding. */
  private static final double PLAINLY_WRONG = 1e9;

  private final PropertyClaim<I> claim;
  private final CheckOptions options;
  private final Cases<I> cases;
  private final List<String> notes = new ArrayList<>();

  PropertyCheck(PropertyClaim<I> claim, CheckOptions options) {
    List<I> fixed = new ArrayList<>();
    for (PropertyClaim.Fixed<I> one : claim.fixed) {
      fixed.add(one.input());
    }
    this.claim = claim;
    this.options = options;
    this.cases =
        new Cases<I>(
            fixed, claim.inputs(), Seeds.derive(options.seed(), claim.info().id().hashCode()));
  }

  ClaimResult run() {
    boolean replay = options.onlyCase().isPresent();
    int first = options.onlyCase().orElse(1);
    int count = replay ? 1 : Math.max(claim.fixed.size(), options.cases().orElse(claim.cases));
    int done = 0;
    int applicable = 0;
    List<Rule> rules = List.of();
    Counterexample counterexample = null;
    while (done < count && counterexample == null) {
      int number = first + done++;
      Evidence evidence = examine(claim.check, () -> cases.get(number));
      applicable += evidence.applicable() ? 1 : 0;
      rules = Rule.merged(rules, evidence.rules(1));
      Violation violation = evidence.violation();
      if (violation != null) {
        counterexample =
            CheckOptions.verdictsOnly()
                ? counterexample("case " + number, violation, number)
                : shrunk(number, violation);
      } else if (number <= claim.fixed.size()
          && claim.fixed.get(number - 1).tight()
          && !evidence.attained()) {
        notes.add(
            "no inequality is attained at the equality case " + Cases.show(cases.get(number)));
      }
    }
    Verdict verdict = notes.isEmpty() ? Verdict.HOLDS : Verdict.INCONCLUSIVE;
    if (counterexample != null) {
      verdict =
          counterexample.violation().thrown() == null ? Verdict.REFUTED : Verdict.INCONCLUSIVE;
    } else if ((long) applicable * RAREST_PREMISE < done) {
      verdict = Verdict.VACUOUS;
      notes.add("the premise held in only " + applicable + " cases");
    }
    List<MutantResult> mutants = new ArrayList<>();
    boolean hunts = !replay && !CheckOptions.verdictsOnly();
    for (int i = 0; i < claim.mutants.size() && hunts; i++) {
      mutants.add(hunt(claim.mutants.get(i), Math.max(count, claim.cases)));
    }
    return new ClaimResult(
        claim.info(),
        verdict,
        done,
        applicable,
        rules,
        mutants,
        counterexample,
        String.join("\n", notes));
  }

  private Counterexample shrunk(int number, Violation found) {
    // Shrunk without this floor, every failure would end up looking like a rounding error.
    double floor = Math.min(PLAINLY_WRONG, severity(found));
    Violation violation = found;
    String input;
    try {
      I simplest =
          cases.shrink(
              number,
              candidate -> {
                Violation other = examine(claim.check, () -> candidate).violation();
                return other != null
                    && (other.thrown() == null) == (found.thrown() == null)
                    && severity(other) >= floor;
              });
      input = Cases.show(simplest);
      Violation again = examine(claim.check, () -> simplest).violation();
      if (again == null) {
        notes.add(
            "the check gave two answers for one input, so it keeps state or draws unseeded numbers");
      } else {
        violation = again;
      }
    } catch (RuntimeException e) {
      input = "none, because generating or printing it threw " + e;
    }
    return counterexample(input, violation, number);
  }

  private Counterexample counterexample(String input, Violation violation, int number) {
    return new Counterexample(
        input, violation, number, options.replayFlags(claim.info().id(), number));
  }

  /** Returns how many allowances a violation is off by. */
  private static double severity(Violation violation) {
    double ratio = Math.abs(violation.left() - violation.right()) / violation.allowance();
    return ratio >= 1 ? ratio : Double.POSITIVE_INFINITY;
  }

  /** A mutant that throws has shown only that it is broken, and so is not caught. */
  private MutantResult hunt(PropertyClaim.Mutant<I> mutant, int count) {
    for (int tried = 0; tried < count; tried++) {
      int number = tried + 1;
      Violation violation = examine(mutant.check(), () -> cases.get(number)).violation();
      if (violation != null) {
        if (violation.thrown() != null) {
          notes.add("in case " + number + " of the mutant '" + mutant.name() + "', " + violation);
        }
        return new MutantResult(mutant.name(), violation.thrown() == null);
      }
    }
    return new MutantResult(mutant.name(), false);
  }

  private Evidence examine(Claim.Check<I> check, Supplier<I> input) {
    Evidence evidence = new Evidence(options.kernel());
    try {
      check.examine(input.get(), evidence);
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
      evidence.threw(e);
    }
    return evidence;
  }
}
