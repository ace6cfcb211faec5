package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.SimdFloatLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.SPECIES;

import jdk.incubator.vector.FloatVector;
import org.checkerframework.checker.index.qual.NonNegative;

/** Vector API loops over {@code float[]}. */
final class SimdFloatConvexLoops extends ScalarFloatConvexLoops {
  @Override
  public void average(
      float[] out,
      float[] mean,
      float[] remainder,
      double share,
      float[] x,
      @NonNegative int from,
      int to) {
    int end = Lanes.end(from, to, LANES);
    FloatVector half = FloatVector.broadcast(SPECIES, 0.5f);
    FloatVector once = FloatVector.broadcast(SPECIES, (float) share);
    FloatVector twice = once.add(once);
    for (int i = from; i < end; i += LANES) {
      FloatVector old = FloatVector.fromArray(SPECIES, mean, i);
      FloatVector left = FloatVector.fromArray(SPECIES, remainder, i);
      FloatVector halfway = FloatVector.fromArray(SPECIES, x, i).mul(half).sub(old.mul(half));
      FloatVector change = halfway.mul(twice).add(left.sub(left.mul(once)));
      FloatVector rounded = old.add(change);
      rounded.intoArray(out, i);
      change.sub(rounded.sub(old)).intoArray(remainder, i);
    }
    super.average(out, mean, remainder, share, x, end, to);
  }

  @Override
  public void clamp(float[] x, float[] lower, float[] upper, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    for (int i = from; i < end; i += LANES) {
      FloatVector.fromArray(SPECIES, x, i)
          .max(FloatVector.fromArray(SPECIES, lower, i))
          .min(FloatVector.fromArray(SPECIES, upper, i))
          .intoArray(x, i);
    }
    super.clamp(x, lower, upper, end, to);
  }
}
