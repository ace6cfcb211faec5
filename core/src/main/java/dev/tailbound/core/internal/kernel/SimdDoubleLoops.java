package dev.tailbound.core.internal.kernel;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.checkerframework.checker.index.qual.NonNegative;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Vector API loops over {@code double[]}. They pass no vector to a helper, because a call that the
 * compiler declines to inline boxes its vectors on the heap.
 *
 * <p>Loops without a sum are inherited. The compiler vectorises those itself and aligns their
 * stores, which the Vector API cannot do for an array.
 */
final class SimdDoubleLoops extends ScalarDoubleLoops {
  static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
  static final int LANES = SPECIES.length();

  /** The order of {@code reduceLanes} is unspecified, and changes when a loop gets compiled. */
  static double total(double[] lanes) {
    double even = 0;
    double odd = 0;
    for (int i = 1; i < LANES && i < lanes.length; i += 2) {
      even += lanes[i - 1];
      odd += lanes[i];
    }
    return even + odd;
  }

  @Override
  public int longestSum() {
    return CHUNK;
  }

  @Override
  public ConvexLoops<double[]> convex() {
    return new SimdDoubleConvexLoops();
  }

  @Override
  public double sumSquares(double[] x, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, 4 * LANES);
    if (end == from) {
      return super.sumSquares(x, from, to);
    }
    // One core reads four distant streams from memory faster than it reads one.
    int quarter = (end - from) / 4;
    DoubleVector sums = DoubleVector.zero(SPECIES);
    for (int start = from, last = from + quarter; start < last; start += BLOCK / 4) {
      DoubleVector a = DoubleVector.zero(SPECIES);
      DoubleVector b = a;
      for (int i = start, stop = Math.min(last, start + BLOCK / 4); i < stop; i += LANES) {
        DoubleVector p = DoubleVector.fromArray(SPECIES, x, i);
        DoubleVector q = DoubleVector.fromArray(SPECIES, x, i + quarter);
        DoubleVector r = DoubleVector.fromArray(SPECIES, x, i + 2 * quarter);
        DoubleVector s = DoubleVector.fromArray(SPECIES, x, i + 3 * quarter);
        a = a.add(p.mul(p).add(q.mul(q)));
        b = b.add(r.mul(r).add(s.mul(s)));
      }
      sums = sums.add(a.add(b));
    }
    double[] lanes = Scratch.doubles();
    sums.intoArray(lanes, 0);
    return total(lanes) + super.sumSquares(x, end, to);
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
    double[] lanes = Scratch.doubles();
    sums.intoArray(lanes, 0);
    return total(lanes) + super.dot(x, y, end, to);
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
    DoubleVector sums = DoubleVector.zero(SPECIES);
    for (int start = from, stop; start < end; start = stop) {
      stop = start + Math.min(BLOCK, end - start);
      DoubleVector block = DoubleVector.zero(SPECIES);
      for (int i = start; i < stop; i += 2 * LANES) {
        DoubleVector p = DoubleVector.fromArray(SPECIES, m, i);
        DoubleVector q = DoubleVector.fromArray(SPECIES, m, i + LANES);
        p = p.sub(p.mul(decay)).add(DoubleVector.fromArray(SPECIES, g, i).mul(gain));
        q = q.sub(q.mul(decay)).add(DoubleVector.fromArray(SPECIES, g, i + LANES).mul(gain));
        p.intoArray(m, i);
        q.intoArray(m, i + LANES);
        block = block.add(p.mul(p).add(q.mul(q)));
      }
      sums = sums.add(block);
    }
    double[] lanes = Scratch.doubles();
    sums.intoArray(lanes, 0);
    return total(lanes) + super.mix(m, alpha, g, weight, end, to);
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
