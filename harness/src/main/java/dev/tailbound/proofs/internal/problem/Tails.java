package dev.tailbound.proofs.internal.problem;

import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.internal.lanes.LaneLaw;
import dev.tailbound.proofs.internal.lanes.LaneStable;
import dev.tailbound.proofs.internal.lanes.LaneStudent;

/** What the heavy-tailed laws share. */
public final class Tails {
  private Tails() {}

  /** Returns the law in lanes. It needs the Vector API. */
  static LaneLaw inLanes(Noise noise) {
    if (!transformedInLanes(noise)) {
      return LaneLaw.asDrawn(noise::sampler);
    }
    if (noise instanceof ScaledNoise scaled) {
      return inLanes(scaled.noise()).times(scaled.factor());
    }
    return noise instanceof StableNoise stable
        ? new LaneStable(stable.tailIndex(), stable.skew())
        : new LaneStudent(noise.tailIndex());
  }

  /** Whether the lanes have a formula for it, whose last bits are not those of its sampler. */
  public static boolean transformedInLanes(Noise noise) {
    if (noise instanceof ScaledNoise scaled) {
      return transformedInLanes(scaled.noise());
    }
    // Past this, Student's sampler is a Gaussian one.
    return noise instanceof StableNoise
        || (noise instanceof StudentNoise && noise.tailIndex() <= 0x1p53);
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

  /** Returns (E|Y|^p)^(1/p). */
  static double size(Noise noise, double moment) {
    return Math.pow(noise.absoluteMoment(Require.exponent("the moment", moment)), 1 / moment);
  }
}
