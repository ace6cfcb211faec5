package dev.tailbound.core.internal.kernel;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;
import org.checkerframework.checker.index.qual.NonNegative;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Vector API loops over {@code double[]}. They pass no vector to a helper, because a call that the
 * compiler declines to inline boxes its vectors on the heap.
 */
final class SimdDoubleLoops extends ScalarDoubleLoops {
  static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
  static final int LANES = SPECIES.length();
  static final VectorShuffle<Double>[] SWAPS = Lanes.swaps(SPECIES);

  @Override
  public double sumSquares(double[] x, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, 4 * LANES);
    if (end == from) {
      return super.sumSquares(x, from, to);
    }
    // Four running sums hide the latency of an addition.
    DoubleVector a = DoubleVector.zero(SPECIES);
    DoubleVector b = a;
    DoubleVector c = a;
    DoubleVector d = a;
    for (int i = from; i < end; i += 4 * LANES) {
      DoubleVector p = DoubleVector.fromArray(SPECIES, x, i);
      DoubleVector q = DoubleVector.fromArray(SPECIES, x, i + LANES);
      DoubleVector r = DoubleVector.fromArray(SPECIES, x, i + 2 * LANES);
      DoubleVector s = DoubleVector.fromArray(SPECIES, x, i + 3 * LANES);
      a = a.add(p.mul(p));
      b = b.add(q.mul(q));
      c = c.add(r.mul(r));
      d = d.add(s.mul(s));
    }
    DoubleVector sums = a.add(b).add(c.add(d));
    for (VectorShuffle<Double> swap : SWAPS) {
      sums = sums.add(sums.rearrange(swap));
    }
    return sums.lane(0) + super.sumSquares(x, end, to);
  }

  @Override
  public double dot(double[] x, double[] y, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    if (end == from) {
      return super.dot(x, y, from, to);
    }
    DoubleVector sums = DoubleVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      sums =
          sums.add(
              DoubleVector.fromArray(SPECIES, x, i).mul(DoubleVector.fromArray(SPECIES, y, i)));
    }
    for (VectorShuffle<Double> swap : SWAPS) {
      sums = sums.add(sums.rearrange(swap));
    }
    return sums.lane(0) + super.dot(x, y, end, to);
  }

  @Override
  public double maxAbs(double[] x, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    if (end == from) {
      return super.maxAbs(x, from, to);
    }
    DoubleVector max = DoubleVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      max = max.max(DoubleVector.fromArray(SPECIES, x, i).abs());
    }
    return Math.max(max.reduceLanes(VectorOperators.MAX), super.maxAbs(x, end, to));
  }

  @Override
  public double mix(
      double[] m, double alpha, double[] g, double weight, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, 2 * LANES);
    if (end == from) {
      return super.mix(m, alpha, g, weight, from, to);
    }
    DoubleVector decay = DoubleVector.broadcast(SPECIES, alpha);
    DoubleVector gain = DoubleVector.broadcast(SPECIES, weight);
    DoubleVector a = DoubleVector.zero(SPECIES);
    DoubleVector b = a;
    for (int i = from; i < end; i += 2 * LANES) {
      DoubleVector p = DoubleVector.fromArray(SPECIES, m, i);
      DoubleVector q = DoubleVector.fromArray(SPECIES, m, i + LANES);
      p = p.sub(p.mul(decay)).add(DoubleVector.fromArray(SPECIES, g, i).mul(gain));
      q = q.sub(q.mul(decay)).add(DoubleVector.fromArray(SPECIES, g, i + LANES).mul(gain));
      p.intoArray(m, i);
      q.intoArray(m, i + LANES);
      a = a.add(p.mul(p));
      b = b.add(q.mul(q));
    }
    DoubleVector sums = a.add(b);
    for (VectorShuffle<Double> swap : SWAPS) {
      sums = sums.add(sums.rearrange(swap));
    }
    return sums.lane(0) + super.mix(m, alpha, g, weight, end, to);
  }

  @Override
  public void addScaled(double[] y, double a, double[] x, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    for (int i = from; i < end; i += LANES) {
      DoubleVector along = DoubleVector.fromArray(SPECIES, x, i);
      DoubleVector.fromArray(SPECIES, y, i).add(along.mul(a)).intoArray(y, i);
    }
    super.addScaled(y, a, x, end, to);
  }

  @Override
  public void scale(double[] y, double a, double[] x, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    for (int i = from; i < end; i += LANES) {
      DoubleVector.fromArray(SPECIES, x, i).mul(a).intoArray(y, i);
    }
    super.scale(y, a, x, end, to);
  }

  @Override
  public void addScaledTwice(
      double[] y, double a, double[] z, double b, double[] x, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    for (int i = from; i < end; i += LANES) {
      DoubleVector along = DoubleVector.fromArray(SPECIES, x, i);
      DoubleVector moved = DoubleVector.fromArray(SPECIES, y, i).add(along.mul(a));
      moved.intoArray(y, i);
      moved.add(along.mul(b)).intoArray(z, i);
    }
    super.addScaledTwice(y, a, z, b, x, end, to);
  }

  @Override
  public double signedPowers(
      double[] x,
      double scale,
      double power,
      double @Nullable [] out,
      @NonNegative int from,
      int to) {
    int end = Lanes.end(from, to, LANES);
    double sum = super.signedPowers(x, scale, power, out, end, to);
    if (end == from) {
      return sum;
    }
    return sum
        + (power >= 1 && power == Math.rint(power)
            ? SimdDoublePowers.whole(x, scale, (int) power, out, from, end)
            : SimdDoublePowers.real(x, scale, power, out, from, end));
  }
}
