package dev.tailbound.models.internal.shared;

/**
 * The steps of a run that are examined. They come in stretches, because the momentum's drift shows
 * only over consecutive steps. The stretches begin at step 1 and are evenly spread.
 */
final class Stretches {
  private static final int LENGTH = 8;

  private final long period;
  private long remaining;

  /** Picks {@code checked} of the run's steps, or all if it has no more. */
  Stretches(long steps, long checked) {
    this.remaining = Math.min(checked, steps);
    long stretches = Math.max(1, (remaining - 1) / LENGTH + 1);
    this.period = Math.max(LENGTH, steps / stretches);
  }

  /** Whether to examine the step that follows so many. Ask once for each step. */
  boolean pick(long stepsTaken) {
    boolean picked = remaining > 0 && stepsTaken % period < LENGTH;
    remaining -= picked ? 1 : 0;
    return picked;
  }
}
