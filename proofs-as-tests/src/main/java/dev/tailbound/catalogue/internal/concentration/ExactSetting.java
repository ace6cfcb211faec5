package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.checkerframework.checker.nullness.qual.NonNull;

/**
 * A setting in which the right deviation at level δ is computed, not sampled.
 *
 * @param <H> the constants in the hypotheses of a bound
 */
interface ExactSetting<H extends @NonNull Object> {
  /**
   * A probability here is a sum of products of positive numbers, with fewer than 2^20 roundings
   * behind it. So this bounds its relative error, and that of a formula that is rounded up.
   */
  double ROUNDING = 0x1p-33;

  String RULE = "the exact deviation at level δ ≤ the bound";

  H hypotheses();

  double delta();

  /** Judges the deviation that a bound gives for these hypotheses and this δ. */
  void judge(double deviation, Evidence evidence);

  /** Returns δ raised by rounding, whose computed quantile cannot be above the true one. */
  default double lenientDelta() {
    return delta() * (1 + ROUNDING);
  }

  /** Returns levels from 1e-30 to 0.99, with half of them above 0.01. */
  static Arbitrary<Double> deltas() {
    return Arbitraries.<Double>oneOf(Reals.between(0.01, 0.99), Reals.magnitudes(-100, -8));
  }
}
