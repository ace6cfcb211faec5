package dev.tailbound.proofs.internal.shared.campaign;

import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.TrialResult;
import dev.tailbound.proofs.internal.common.Seeds;
import java.util.random.RandomGenerator;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One run's source of randomness, and where it puts what it measured. */
public final class Trial {
  private final long seed;
  private final long index;
  private final Summary summary;
  private final @Nullable TrialResult row;

  Trial(long seed, long index, Summary summary, @Nullable TrialResult row) {
    this.seed = seed;
    this.index = index;
    this.summary = summary;
    this.row = row;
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

  /**
   * Records the bound's statistic, and a failure if it is NaN, outside its stated range, above a
   * bound on the path, or if the rest of the statement did not hold.
   */
  public void judge(Bound bound, double value, boolean restHeld, long premises) {
    boolean inRange = value >= bound.floor() && value <= bound.ceiling();
    boolean kept = inRange && restHeld && (bound.inExpectation() || value <= bound.value());
    record(bound.id(), value);
    if (!kept) {
      record(BoundTally.FAILED.of(bound), index + 1.0);
    }
    if (Double.isNaN(value)) {
      record(BoundTally.NOT_A_NUMBER.of(bound), index + 1.0);
    }
    if (premises > 0) {
      record(BoundTally.PREMISE.of(bound), (double) premises);
    }
    TrialResult result = row;
    if (result != null) {
      result.values().put(bound.id(), value);
      if (!kept) {
        result.broken().add(bound.id());
      }
    }
  }

  /** Returns what to throw in place of an exception at this step, or at 0 before the first. */
  public TrialFailure failure(long step, Throwable cause) {
    return new TrialFailure(seed, index + 1, step, cause);
  }
}
