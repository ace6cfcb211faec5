package dev.tailbound.core;

import dev.tailbound.core.internal.common.Require;
import java.util.OptionalDouble;

/**
 * The step size η_t, as a function of the step t = 1, 2, ….
 *
 * <p>The schedules of Section 4 of Cutkosky and Mehta (2021) are {@code
 * constant(η).warmUp(3125).polynomialDecay(3125, T, 1)}, and the same with {@link #burnIn} in place
 * of the warm-up.
 */
@FunctionalInterface
public interface Schedule {
  /** Returns η at every step. It must be finite and not negative. */
  static Schedule constant(double eta) {
    Require.nonNegative("eta", eta);
    return new Schedule() {
      @Override
      public double rate(long step) {
        return eta;
      }

      @Override
      public OptionalDouble constantRate() {
        return OptionalDouble.of(eta);
      }
    };
  }

  /** Returns η_t, which must be finite and not negative, and depend on t alone. */
  double rate(long step);

  /** Returns η if this schedule is known never to vary, as the theorems require. */
  default OptionalDouble constantRate() {
    return OptionalDouble.empty();
  }

  /** Multiplies η_t by min(1, t/steps). */
  default Schedule warmUp(long steps) {
    Require.atLeast("the warm-up", steps, 0);
    return steps == 0 ? this : t -> t < steps ? rate(t) * ((double) t / steps) : rate(t);
  }

  /** Makes η_t zero for t ≤ steps: the iterate rests while the momentum gathers. */
  default Schedule burnIn(long steps) {
    Require.atLeast("the burn-in", steps, 0);
    return steps == 0 ? this : t -> t <= steps ? 0 : rate(t);
  }

  /**
   * Multiplies η_t by (1 − t/horizon)^power for t &gt; after. As in the paper, the factor counts t
   * from the start of the run, so the rate drops when the decay sets in. From the horizon on, a
   * decaying rate is 0.
   */
  default Schedule polynomialDecay(long after, long horizon, double power) {
    Require.atLeast("the start of the decay", after, 0);
    Require.atLeast("the horizon", horizon, Math.max(1, after));
    Require.positive("the power of the decay", power);
    return t ->
        t <= after
            ? rate(t)
            : rate(t) * Math.pow(Math.max(0, horizon - t) / (double) horizon, power);
  }
}
