package dev.tailbound.proofs;

import dev.tailbound.core.Kernel;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import net.jqwik.api.Arbitrary;
import org.checkerframework.checker.nullness.qual.NonNull;

/**
 * A mathematical statement with a check that can fail.
 *
 * <pre>{@code
 * Claim young = Claim.forAll("young", pairs, (x, evidence) ->
 *         evidence.atMost("ab ≤ (a² + b²)/2", x.a() * x.b(), (x.a() * x.a() + x.b() * x.b()) / 2))
 *     .tightAt(new Pair(1, 1))
 *     .understated("ab ≤ (a² + b²)/2", 0.99);
 * young.assertHolds();
 * }</pre>
 *
 * <p>Claims are immutable, and checks of different claims may run at once. Sampling looks for
 * counterexamples, and proves nothing.
 */
public interface Claim {
  /** Computes both sides of each rule on one input. Where the premise fails, it records none. */
  @FunctionalInterface
  interface Check<I> {
    void examine(I input, Evidence evidence);
  }

  /**
   * A counterexample to a false statement. The wrong variant here is an accusation against a true
   * one, so the corrected statement is its control, which the same computation must clear.
   *
   * @param correction the name of the control
   */
  record Witness(String input, Evidence printed, String correction, Evidence corrected) {}

  /** States that the rules hold on every input, whose {@code toString} should show all of it. */
  static <I extends @NonNull Object> PropertyClaim<I> forAll(
      String id, Arbitrary<I> inputs, Check<I> check) {
    return Claim.<I>forAll(ClaimInfo.holds(id, ""), inputs, check);
  }

  /** As {@link #forAll(String, Arbitrary, Check)}, with a full description. */
  static <I extends @NonNull Object> PropertyClaim<I> forAll(
      ClaimInfo info, Arbitrary<I> inputs, Check<I> check) {
    return new PropertyClaim<I>(info, inputs, check);
  }

  /** States that the runs keep the bounds with these ids, or all their bounds if none is named. */
  static RunsClaim ofRuns(ClaimInfo info, SharedRuns runs, String... boundIds) {
    return new RunsClaim(info, runs, List.of(boundIds), "", Map.<String, SharedRuns>of());
  }

  /** States that something is false. It is refuted only if every one of the witnesses works. */
  static Claim refutedBy(ClaimInfo info, Function<Kernel, List<Witness>> witnesses) {
    return new Refutation(info, witnesses);
  }

  ClaimInfo info();

  /** Checks the claim and its mutants. The result depends on the options alone. */
  ClaimResult check(CheckOptions options);

  /**
   * Returns the claim, under this one's id, that both hold. If the other is slow, a check that is
   * not thorough leaves it out, and says so.
   */
  default Claim and(Claim other) {
    return new Conjunction(this, other);
  }

  /**
   * Checks the claim, in a test of any framework, with {@link CheckOptions#fromSystemProperties}. A
   * claim that is slow as a whole is run too. If it passes, its {@link ClaimResult#caveats} are
   * logged as a warning.
   *
   * @throws AssertionError unless the verdict is the expected one and every mutant is caught
   */
  default ClaimResult assertHolds() {
    CheckOptions options = CheckOptions.fromSystemProperties(info().id());
    return check(info().slow() ? options.inFull() : options).requireAsExpected();
  }
}
