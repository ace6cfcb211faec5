package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.SPECIES;

import jdk.incubator.vector.DoubleVector;
import org.checkerframework.checker.index.qual.NonNegative;

/** Vector API loops over {@code double[]}. */
final class SimdDoubleConvexLoops extends ScalarDoubleConvexLoops {
  @Override
  public void average(
      double[] out,
      double[] mean,
      double[] remainder,
      double share,
      double[] x,
      @NonNegative int from,
      int to) {
    int end = Lanes.end(from, to, LANES);
    DoubleVector half = DoubleVector.broadcast(SPECIES, 0.5);
    DoubleVector once = DoubleVector.broadcast(SPECIES, share);
    DoubleVector twice = once.add(once);
    for (int i = from; i < end; i += LANES) {
      DoubleVector old = DoubleVector.fromArray(SPECIES, mean, i);
      DoubleVector left = DoubleVector.fromArray(SPECIES, remainder, i);
      DoubleVector halfway = DoubleVector.fromArray(SPECIES, x, i).mul(half).sub(old.mul(half));
      DoubleVector change = halfway.mul(twice).add(left.sub(left.mul(once)));
      DoubleVector rounded = old.add(change);
      rounded.intoArray(out, i);
      change.sub(rounded.sub(old)).intoArray(remainder, i);
    }
    super.average(out, mean, remainder, share, x, end, to);
  }

  @Override
  public void clamp(double[] x, double[] lower, double[] upper, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    for (int i = from; i < end; i += LANES) {
      DoubleVector.fromArray(SPECIES, x, i)
          .max(DoubleVector.fromArray(SPECIES, lower, i))
          .min(DoubleVector.fromArray(SPECIES, upper, i))
          .intoArray(x, i);
    }
    super.clamp(x, lower, upper, end, to);
  }
}
