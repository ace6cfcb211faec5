package dev.tailbound.proofs;

import java.util.Locale;

/** What a check found. Sampling looks for counterexamples, so no verdict is a proof. */
public enum Verdict {
  /** The claim was put at risk, and survived. */
  HOLDS,
  /** A counterexample was found, or the failure rate is surely above the stated one. */
  REFUTED,
  /** The premise held too rarely, or the bound says nothing. This is not a pass. */
  VACUOUS,
  /** The evidence decides neither way. */
  INCONCLUSIVE,
  /** The check takes long, and was not asked for. */
  NOT_RUN;

  /** Returns the verdict as tables and JSON spell it, such as "not-run". */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
