package dev.tailbound.proofs.internal.problem;

import dev.tailbound.core.internal.common.Require;
import java.util.random.RandomGenerator;

/** What the heavy-tailed laws share. */
public final class Tails {
  private Tails() {}

  /** Returns a uniform draw from (0, 1], whose negative powers are finite whatever the bits. */
  public static double uniform(RandomGenerator random) {
    return ((random.nextLong() >>> 11) + 1) * 0x1p-53;
  }

  static void requireMean(double index) {
    Require.that(
        index > 1 && Double.isFinite(index), "the tail index", index, "finite and above 1");
  }

  static void requireFiniteMoment(double moment, double index) {
    Require.positive("the moment", moment);
    if (moment >= index) {
      throw new IllegalArgumentException(
          "the moment "
              + moment
              + " is infinite for noise of tail index "
              + index
              + "; choose one below the index");
    }
  }
}
