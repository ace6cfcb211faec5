package dev.tailbound.proofs.internal.claim;

import dev.tailbound.proofs.Verdict;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A claim's entry in the catalogue.
 *
 * @param statement one line for a table
 * @param slow whether only a thorough check runs it
 * @param formal the Coq theorem behind it, if there is one
 */
public record ClaimInfo(
    String id, String statement, Verdict expect, boolean slow, @Nullable Formal formal) {

  /**
   * A machine-checked proof.
   *
   * @param restriction how the theorem is narrower than the claim, or empty
   */
  public record Formal(String theorem, String restriction) {
    @Override
    public String toString() {
      return restriction.isEmpty() ? theorem : theorem + " (" + restriction + ")";
    }
  }

  public static ClaimInfo holds(String id, String statement) {
    return new ClaimInfo(id, statement, Verdict.HOLDS, false, null);
  }

  public static ClaimInfo refuted(String id, String statement) {
    return new ClaimInfo(id, statement, Verdict.REFUTED, false, null);
  }

  public ClaimInfo thoroughOnly() {
    return new ClaimInfo(id, statement, expect, true, formal);
  }

  public ClaimInfo provedAs(String theorem, String restriction) {
    return new ClaimInfo(id, statement, expect, slow, new Formal(theorem, restriction));
  }
}
