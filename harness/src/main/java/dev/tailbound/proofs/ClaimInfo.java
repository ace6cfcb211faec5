package dev.tailbound.proofs;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What a claim is. Start from {@link #holds} or {@link #refuted}.
 *
 * @param statement one line for a table
 * @param slow whether only a thorough check runs it
 * @param formal the machine-checked theorem behind it, if there is one
 */
public record ClaimInfo(
    String id,
    String statement,
    Verdict expect,
    Set<CheckedBy> checkedBy,
    boolean slow,
    @Nullable Formal formal) {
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

  public ClaimInfo {
    if (id.isBlank()) {
      throw new IllegalArgumentException("a claim needs an id");
    }
    checkedBy = Collections.<CheckedBy>unmodifiableSet(new TreeSet<CheckedBy>(checkedBy));
  }

  /** Describes a true statement, which is checked by formula until {@link #by} says otherwise. */
  public static ClaimInfo holds(String id, String statement) {
    return new ClaimInfo(id, statement, Verdict.HOLDS, Set.of(CheckedBy.FORMULA), false, null);
  }

  /** Describes a false one. */
  public static ClaimInfo refuted(String id, String statement) {
    return new ClaimInfo(id, statement, Verdict.REFUTED, Set.of(CheckedBy.FORMULA), false, null);
  }

  /** Says how it is checked. */
  public ClaimInfo by(CheckedBy... means) {
    return new ClaimInfo(id, statement, expect, Set.of(means), slow, formal);
  }

  public ClaimInfo thoroughOnly() {
    return new ClaimInfo(id, statement, expect, checkedBy, true, formal);
  }

  public ClaimInfo provedAs(String theorem, String restriction) {
    return new ClaimInfo(id, statement, expect, checkedBy, slow, new Formal(theorem, restriction));
  }

  ClaimInfo alsoBy(Set<CheckedBy> more) {
    Set<CheckedBy> all = new TreeSet<>(checkedBy);
    all.addAll(more);
    return new ClaimInfo(id, statement, expect, all, slow, formal);
  }
}
