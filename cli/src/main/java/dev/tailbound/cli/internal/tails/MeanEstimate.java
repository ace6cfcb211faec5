package dev.tailbound.cli.internal.tails;

import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A clipped mean, measured from the centre.
 *
 * @param radius infinite if there is no guarantee
 */
record MeanEstimate(
    double value,
    double tau,
    long clipped,
    double delta,
    double radius,
    @Nullable Guarantee guarantee) {

  /**
   * The assumption behind the radius.
   *
   * @param sampleBound the G of the sample itself
   */
  record Guarantee(double moment, double momentBound, boolean estimated, double sampleBound) {}
}
