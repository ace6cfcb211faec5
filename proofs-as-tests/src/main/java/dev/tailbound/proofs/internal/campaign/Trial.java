package dev.tailbound.proofs.internal.campaign;

import dev.tailbound.proofs.internal.claim.Seeds;
import java.util.random.RandomGenerator;

/** One run's source of randomness, and where it puts what it measured. */
public final class Trial {
  private final long seed;
  private final long index;
  private final Summary summary;

  Trial(long seed, long index, Summary summary) {
    this.seed = seed;
    this.index = index;
    this.summary = summary;
  }

  /**
   * Returns a new generator at the start of the stream that the seed and this trial's index fix.
   */
  public RandomGenerator random() {
    return Seeds.generator(Seeds.derive(seed, index));
  }

  /** Records a value. Each name takes at most one in a trial. */
  public void record(String name, double value) {
    summary.open(name).add(value);
  }

  /** Records the bounded quantity, and a failure if it is above the bound or NaN. */
  public void judge(Statement statement, double value) {
    judge(statement, value, true);
  }

  /** Judges a statement that says more than its bound: the trial fails unless the rest held too. */
  public void judge(Statement statement, double value, boolean restHeld) {
    record(statement.id(), value);
    if (!(restHeld && value <= statement.bound())) {
      record(statement.failures(), index + 1.0);
    }
  }
}
