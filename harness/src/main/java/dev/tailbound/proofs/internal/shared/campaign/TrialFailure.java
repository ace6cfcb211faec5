package dev.tailbound.proofs.internal.shared.campaign;

/** A problem, an optimiser or a statistic threw during a trial. */
public final class TrialFailure extends IllegalStateException {
  private static final long serialVersionUID = 1;

  private final long number;

  TrialFailure(long seed, long number, long step, Throwable cause) {
    super(
        "trial "
            + number
            + " threw "
            + cause
            + (step > 0 ? " at step " + step : " as it started")
            + "; to run it alone, use .seed("
            + seed
            + "L).trial("
            + number
            + ")",
        cause);
    this.number = number;
  }

  public long number() {
    return number;
  }
}
