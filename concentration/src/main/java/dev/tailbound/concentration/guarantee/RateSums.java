package dev.tailbound.concentration.guarantee;

import dev.tailbound.core.Schedule;
import dev.tailbound.core.internal.common.Require;

/**
 * The sums that a bound needs of a schedule's factors f_t = η_t/η.
 *
 * @param total Σ f_t
 * @param squares Σ f_t², over the total
 * @param remembered a bound on Σ f_t·β^t
 */
record RateSums(double total, double squares, double remembered) {
  /** Each factor is asked for, which takes some seconds at this length. */
  static final double LONGEST = 1e9;

  static RateSums of(Schedule factors, double steps, double beta) {
    Require.that(steps <= LONGEST, "the number of steps", steps, "at most 1e9 under a schedule");
    double total = 0;
    double squares = 0;
    double remembered = 0;
    double power = 1;
    for (long t = 1; t <= steps; t++) {
      double factor = factors.rate(t);
      if (!(factor >= 0 && factor <= 1)) {
        throw new IllegalArgumentException(
            "a schedule's factors must be in [0, 1], but step " + t + " has " + factor);
      }
      // The floor keeps the power from becoming subnormal, which is slow.
      power = Math.max(power * beta, 0x1p-500);
      total += factor;
      squares += factor * factor;
      remembered += factor * power;
    }
    return new RateSums(total, total == 0 ? 0 : squares / total, remembered);
  }
}
