package dev.tailbound.proofs.internal.claim;

import dev.tailbound.proofs.Verdict;
import java.util.List;
import java.util.OptionalDouble;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What checking a claim found.
 *
 * @param applicable the cases in which the premise held
 * @param tightness the largest left/right of an inequality; empty for identities
 * @param note what a reader needs beside the verdict, or empty
 */
public record ClaimResult(
    ClaimInfo info,
    Verdict verdict,
    long cases,
    long applicable,
    OptionalDouble tightness,
    List<MutantResult> mutants,
    @Nullable Counterexample counterexample,
    String note) {

  /** Whether the check told a wrong variant from the claim. */
  public record MutantResult(String name, boolean caught) {}

  /**
   * An input, and the comparison that it breaks.
   *
   * @param replay the command that finds it again, or empty
   */
  public record Counterexample(String input, Evidence.Violation violation, String replay) {
    @Override
    public String toString() {
      return violation + "\n  input:  " + input + (replay.isEmpty() ? "" : "\n  replay: " + replay);
    }
  }

  public static ClaimResult notRun(ClaimInfo info) {
    return new ClaimResult(
        info, Verdict.NOT_RUN, 0, 0, OptionalDouble.empty(), List.of(), null, "needs --thorough");
  }

  public int mutantsCaught() {
    return (int) mutants.stream().filter(MutantResult::caught).count();
  }

  /** Whether nothing is amiss: the verdict is the expected one, and no mutant got away. */
  public boolean asExpected() {
    return verdict == Verdict.NOT_RUN
        || (verdict == info.expect() && mutantsCaught() == mutants.size());
  }
}
