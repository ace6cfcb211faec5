package dev.tailbound.proofs.internal.campaign;

/**
 * A bound that a trial breaks with probability at most δ.
 *
 * @param quantity what is bounded, in a few words
 * @param bound NaN if the statement does not apply to these settings
 * @param informative whether a method that stood still would break the bound
 * @param guaranteed whether the problem is known to meet the hypotheses
 */
public record Statement(
    String id,
    String quantity,
    double bound,
    double delta,
    boolean informative,
    boolean guaranteed) {

  public boolean applies() {
    return !Double.isNaN(bound);
  }

  /** Names the series that holds the numbers, counted from 1, of the trials that broke it. */
  public String failures() {
    return id + "/failed";
  }

  /** Names the series that holds, for each trial in which a premise held, how often it did. */
  public String premises() {
    return id + "/premise";
  }
}
