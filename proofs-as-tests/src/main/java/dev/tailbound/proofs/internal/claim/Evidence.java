package dev.tailbound.proofs.internal.claim;

import java.util.OptionalDouble;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Collects the comparisons made on one input: the first that fails, and the tightest. Where the
 * premise does not hold, make none. Recording allocates nothing until a comparison fails.
 */
public final class Evidence {
  /** A ratio counts as tightness only if rounding cannot move it by more than this. */
  private static final double RESOLUTION = 1e-6;

  /**
   * A comparison that failed by more than rounding explains.
   *
   * @param step where on a path, or 0
   */
  public record Violation(
      String rule, long step, double left, boolean identity, double right, double allowance) {
    @Override
    public String toString() {
      return rule
          + (step > 0 ? " fails at step " + step : " fails")
          + ": "
          + left
          + (identity ? " is not " : " exceeds ")
          + right
          + " (rounding allows "
          + (float) allowance
          + ")";
    }
  }

  private long step;
  private long lastCompared = -1;
  private long stepsCompared;
  private double tightness = Double.NEGATIVE_INFINITY;
  private @Nullable Violation violation;

  /** Says which step of a path the next comparisons belong to. */
  public Evidence at(long step) {
    this.step = step;
    return this;
  }

  /**
   * Records left ≤ right, arranged so that right is not negative. A NaN on either side fails.
   *
   * @param allowance a bound on the rounding error of left − right, derived from their terms
   */
  public void atMost(String rule, double left, double right, double allowance) {
    record(left <= right + allowance, rule, left, false, right, allowance);
    if (right > 0 && allowance <= RESOLUTION * right && left / right > tightness) {
      tightness = left / right;
    }
  }

  /** Records left = right, which has no tightness. */
  public void equal(String rule, double left, double right, double allowance) {
    record(Math.abs(left - right) <= allowance, rule, left, true, right, allowance);
  }

  private void record(
      boolean holds, String rule, double left, boolean identity, double right, double allowance) {
    stepsCompared += step == lastCompared ? 0 : 1;
    lastCompared = step;
    // An infinite allowance would let everything pass.
    if (violation == null && !(holds && Double.isFinite(allowance))) {
      violation = new Violation(rule, step, left, identity, right, allowance);
    }
  }

  public boolean applicable() {
    return stepsCompared > 0;
  }

  /** Returns at how many steps of a path a comparison was made. */
  public long stepsCompared() {
    return stepsCompared;
  }

  public boolean violated() {
    return violation != null;
  }

  /** Returns how many allowances the first violation is off by, or 0 if there is none. */
  double severity() {
    Violation found = violation;
    if (found == null) {
      return 0;
    }
    double ratio = Math.abs(found.left() - found.right()) / found.allowance();
    return ratio >= 1 ? ratio : Double.POSITIVE_INFINITY;
  }

  public @Nullable Violation violation() {
    return violation;
  }

  public OptionalDouble tightness() {
    return tightness == Double.NEGATIVE_INFINITY
        ? OptionalDouble.empty()
        : OptionalDouble.of(tightness);
  }
}
