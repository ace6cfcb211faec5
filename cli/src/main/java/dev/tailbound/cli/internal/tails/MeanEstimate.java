package dev.tailbound.cli.internal.tails;

import dev.tailbound.concentration.internal.shared.TailDiagnosis;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A clipped mean.
 *
 * @param centre from which the clip and G are measured
 * @param delta NaN unless G was given, since only then is it the chance of a miss
 * @param radius infinite if there is none
 * @param tail the tail that decides whether the mean exists
 * @param fromMedian whether that was measured from the median, as an offset hid it
 */
record MeanEstimate(
    double value,
    double centre,
    double tau,
    long clipped,
    double delta,
    double radius,
    @Nullable Guarantee guarantee,
    TailDiagnosis tail,
    boolean fromMedian) {

  /**
   * The assumption behind the radius.
   *
   * @param sampleBound the G of the sample itself
   */
  record Guarantee(double moment, double momentBound, boolean estimated, double sampleBound) {}
}
