package dev.tailbound.core.internal.kernel;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;
import org.checkerframework.checker.index.qual.NonNegative;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Vector API loops over {@code float[]}. They pass no vector to a helper, because a call that the
 * compiler declines to inline boxes its vectors on the heap.
 */
final class SimdFloatLoops extends ScalarFloatLoops {
  static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
  static final int LANES = SPECIES.length();
  static final VectorShuffle<Float>[] SWAPS = Lanes.swaps(SPECIES);

  @Override
  public double sumSquares(float[] x, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, 4 * LANES);
    if (end == from) {
      return super.sumSquares(x, from, to);
    }
    // Four running sums hide the latency of an addition.
    FloatVector a = FloatVector.zero(SPECIES);
    FloatVector b = a;
    FloatVector c = a;
    FloatVector d = a;
    for (int i = from; i < end; i += 4 * LANES) {
      FloatVector p = FloatVector.fromArray(SPECIES, x, i);
      FloatVector q = FloatVector.fromArray(SPECIES, x, i + LANES);
      FloatVector r = FloatVector.fromArray(SPECIES, x, i + 2 * LANES);
      FloatVector s = FloatVector.fromArray(SPECIES, x, i + 3 * LANES);
      a = a.add(p.mul(p));
      b = b.add(q.mul(q));
      c = c.add(r.mul(r));
      d = d.add(s.mul(s));
    }
    FloatVector sums = a.add(b).add(c.add(d));
    for (VectorShuffle<Float> swap : SWAPS) {
      sums = sums.add(sums.rearrange(swap));
    }
    return sums.lane(0) + super.sumSquares(x, end, to);
  }

  @Override
  public double dot(float[] x, float[] y, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    if (end == from) {
      return super.dot(x, y, from, to);
    }
    FloatVector sums = FloatVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      sums =
          sums.add(FloatVector.fromArray(SPECIES, x, i).mul(FloatVector.fromArray(SPECIES, y, i)));
    }
    for (VectorShuffle<Float> swap : SWAPS) {
      sums = sums.add(sums.rearrange(swap));
    }
    return sums.lane(0) + super.dot(x, y, end, to);
  }

  @Override
  public double maxAbs(float[] x, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    if (end == from) {
      return super.maxAbs(x, from, to);
    }
    FloatVector max = FloatVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      max = max.max(FloatVector.fromArray(SPECIES, x, i).abs());
    }
    return Math.max(max.reduceLanes(VectorOperators.MAX), super.maxAbs(x, end, to));
  }

  @Override
  public double mix(
      float[] m, double alpha, float[] g, double weight, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, 2 * LANES);
    if (end == from) {
      return super.mix(m, alpha, g, weight, from, to);
    }
    FloatVector decay = FloatVector.broadcast(SPECIES, (float) alpha);
    FloatVector gain = FloatVector.broadcast(SPECIES, (float) weight);
    FloatVector a = FloatVector.zero(SPECIES);
    FloatVector b = a;
    for (int i = from; i < end; i += 2 * LANES) {
      FloatVector p = FloatVector.fromArray(SPECIES, m, i);
      FloatVector q = FloatVector.fromArray(SPECIES, m, i + LANES);
      p = p.sub(p.mul(decay)).add(FloatVector.fromArray(SPECIES, g, i).mul(gain));
      q = q.sub(q.mul(decay)).add(FloatVector.fromArray(SPECIES, g, i + LANES).mul(gain));
      p.intoArray(m, i);
      q.intoArray(m, i + LANES);
      a = a.add(p.mul(p));
      b = b.add(q.mul(q));
    }
    FloatVector sums = a.add(b);
    for (VectorShuffle<Float> swap : SWAPS) {
      sums = sums.add(sums.rearrange(swap));
    }
    return sums.lane(0) + super.mix(m, alpha, g, weight, end, to);
  }

  @Override
  public void addScaled(float[] y, double a, float[] x, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    for (int i = from; i < end; i += LANES) {
      FloatVector along = FloatVector.fromArray(SPECIES, x, i);
      FloatVector.fromArray(SPECIES, y, i).add(along.mul((float) a)).intoArray(y, i);
    }
    super.addScaled(y, a, x, end, to);
  }

  @Override
  public void scale(float[] y, double a, float[] x, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    for (int i = from; i < end; i += LANES) {
      FloatVector.fromArray(SPECIES, x, i).mul((float) a).intoArray(y, i);
    }
    super.scale(y, a, x, end, to);
  }

  @Override
  public void addScaledTwice(
      float[] y, double a, float[] z, double b, float[] x, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    for (int i = from; i < end; i += LANES) {
      FloatVector along = FloatVector.fromArray(SPECIES, x, i);
      FloatVector moved = FloatVector.fromArray(SPECIES, y, i).add(along.mul((float) a));
      moved.intoArray(y, i);
      moved.add(along.mul((float) b)).intoArray(z, i);
    }
    super.addScaledTwice(y, a, z, b, x, end, to);
  }

  @Override
  public double signedPowers(
      float[] x,
      double scale,
      double power,
      float @Nullable [] out,
      @NonNegative int from,
      int to) {
    int end = Lanes.end(from, to, LANES);
    double sum = super.signedPowers(x, scale, power, out, end, to);
    if (end == from) {
      return sum;
    }
    return sum
        + (power >= 1 && power == Math.rint(power)
            ? SimdFloatPowers.whole(x, (float) scale, (int) power, out, from, end)
            : SimdFloatPowers.real(x, (float) scale, power, out, from, end));
  }
}
