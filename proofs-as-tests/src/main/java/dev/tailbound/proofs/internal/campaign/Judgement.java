package dev.tailbound.proofs.internal.campaign;

import dev.tailbound.proofs.Verdict;
import dev.tailbound.proofs.internal.claim.FailureRate;

/** What the trials of a summary say of one statement. */
public record Judgement(Statement statement, Summary summary) {
  public Distribution values() {
    return summary.get(statement.id());
  }

  /** Returns the empirical (1 − δ)-quantile, or NaN if the statement does not apply. */
  public double quantile() {
    return values().quantile(1 - statement.delta());
  }

  public double ratio() {
    return quantile() / statement.bound();
  }

  public FailureRate rate() {
    return new FailureRate(summary.get(statement.failures()).count(), summary.trials());
  }

  /** Returns the number, counted from 1, of the first trial that failed. There must be one. */
  public long firstFailure() {
    return (long) summary.get(statement.failures()).min();
  }

  /** Returns the number of trials in which the statement's premise held at some step. */
  public long premiseTrials() {
    return summary.get(statement.premises()).count();
  }

  /** A bound that says nothing cannot hold, and one without its hypotheses cannot be refuted. */
  public Verdict verdict() {
    Verdict ofRate = rate().against(statement.delta());
    if (ofRate == Verdict.REFUTED) {
      return statement.guaranteed() ? Verdict.REFUTED : Verdict.INCONCLUSIVE;
    }
    return statement.informative() ? ofRate : Verdict.VACUOUS;
  }
}
