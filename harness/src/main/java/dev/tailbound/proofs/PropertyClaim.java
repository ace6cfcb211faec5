package dev.tailbound.proofs;

import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.common.Cases;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitrary;
import org.checkerframework.checker.nullness.qual.NonNull;

/**
 * A statement about every input of some kind, from {@link Claim#forAll}. It is checked on its fixed
 * cases and then on generated ones, and a failing input is shrunk. A check must not change its
 * input, nor keep state from one input to the next.
 */
public final class PropertyClaim<I extends @NonNull Object> implements Claim {
  private static final int DEFAULT_CASES = 1000;

  /** A case that is always run. If it is tight, it must attain some inequality. */
  record Fixed<I>(I input, boolean tight) {}

  record Mutant<I>(String name, Check<I> check) {}

  private final ClaimInfo info;
  private final Arbitrary<I> inputs;
  final Check<I> check;
  final List<Fixed<I>> fixed;
  final List<Mutant<I>> mutants;
  final int cases;

  PropertyClaim(ClaimInfo info, Arbitrary<I> inputs, Check<I> check) {
    this(info, inputs, check, List.<Fixed<I>>of(), List.<Mutant<I>>of(), DEFAULT_CASES);
  }

  private PropertyClaim(
      ClaimInfo info,
      Arbitrary<I> inputs,
      Check<I> check,
      List<Fixed<I>> fixed,
      List<Mutant<I>> mutants,
      int cases) {
    this.info = info;
    this.inputs = inputs;
    this.check = check;
    this.fixed = fixed;
    this.mutants = mutants;
    this.cases = cases;
  }

  /**
   * Adds an equality case. A loose bound is satisfied by broken code too, so the verdict is
   * inconclusive unless some inequality is attained here, to within 0.1%.
   */
  public PropertyClaim<I> tightAt(I input) {
    return with(List.of(input), true);
  }

  /** Adds cases that are always run, for the mutants too, and that need not attain anything. */
  public PropertyClaim<I> including(List<I> hardCases) {
    return with(hardCases, false);
  }

  private PropertyClaim<I> with(List<I> more, boolean tight) {
    List<Fixed<I>> all = new ArrayList<>(fixed);
    for (I input : more) {
      all.add(new Fixed<I>(input, tight));
    }
    return new PropertyClaim<I>(info, inputs, check, all, mutants, cases);
  }

  /** Adds a false variant, or the claim about a broken algorithm. The cases must refute it. */
  public PropertyClaim<I> mutant(String name, Check<I> wrong) {
    List<Mutant<I>> all = new ArrayList<>(mutants);
    all.add(new Mutant<I>(name, wrong));
    return new PropertyClaim<I>(info, inputs, check, fixed, all, cases);
  }

  /** Adds a mutant for each of the mistakes, under the name that its {@code toString} gives. */
  public <M extends @NonNull Object> PropertyClaim<I> mutants(
      List<M> mistakes, Function<M, Check<I>> with) {
    PropertyClaim<I> claim = this;
    for (M mistake : mistakes) {
      claim = claim.mutant(mistake.toString(), with.apply(mistake));
    }
    return claim;
  }

  /** Adds the mutant in which one inequality has only this share of its right side. */
  public PropertyClaim<I> understated(String rule, double share) {
    Require.probability("the share", share);
    String percent = BigDecimal.valueOf(share).movePointRight(2).toPlainString();
    return mutant(
        percent + "% of the bound in '" + rule + "'",
        (input, evidence) -> {
          evidence.understate(rule, share);
          check.examine(input, evidence);
        });
  }

  /** Sets the number of cases, fixed ones included, in place of 1,000. */
  public PropertyClaim<I> cases(int count) {
    Require.atLeast("the number of cases", count, 1);
    return new PropertyClaim<I>(info, inputs, check, fixed, mutants, count);
  }

  /** Returns the generator, for a jqwik {@code @Provide} method. */
  public Arbitrary<I> inputs() {
    return inputs;
  }

  /**
   * Checks one input, as inside a jqwik {@code @Property}, and tries no mutant.
   *
   * @throws AssertionError if a rule fails
   */
  public void assertHoldsAt(I input) {
    Evidence evidence = new Evidence();
    check.examine(input, evidence);
    Evidence.Violation violation = evidence.violation();
    if (violation != null) {
      throw new AssertionError(
          info.id() + ": " + new ClaimResult.Counterexample(Cases.show(input), violation, 0, ""));
    }
  }

  @Override
  public ClaimInfo info() {
    return info;
  }

  @Override
  public ClaimResult check(CheckOptions options) {
    return options.skips(info)
        ? ClaimResult.notRun(info)
        : Cases.<ClaimResult>session(() -> new PropertyCheck<I>(this, options).run());
  }

  @Override
  public String toString() {
    return info.id();
  }
}
