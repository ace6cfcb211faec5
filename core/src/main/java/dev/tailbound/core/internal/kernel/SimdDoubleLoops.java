package dev.tailbound.core.internal.kernel;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.checkerframework.checker.index.qual.NonNegative;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Vector API loops over {@code double[]}. Each runs {@link NoInline}, and leaves the entries past
 * its last whole stride to the plain loop.
 *
 * <p>Java 17 may box a vector on the heap if it is passed to a helper or lives across nested loops,
 * or if a method is called on one that comes from {@code zero} or round a loop. So sums of blocks
 * are kept in an array, and a running sum is always the argument: {@code term.add(sum)}.
 *
 * <p>Loops without a sum are inherited. The compiler vectorises those itself and aligns their
 * stores, which the Vector API cannot do for an array.
 */
final class SimdDoubleLoops extends ScalarDoubleLoops {
  static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
  static final int LANES = SPECIES.length();

  /** Returns this thread's work array, with a vector of zeros at its start. */
  static double[] zeroLanes() {
    double[] lanes = Scratch.doubles();
    for (int i = 0; i < LANES && i < lanes.length; i++) {
      lanes[i] = 0;
    }
    return lanes;
  }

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
  public double sumSquares(double[] x, @NonNegative int from, int to) {
    int end = Lanes.endIfLong(from, to, 4 * LANES);
    double rest = super.sumSquares(x, end, to);
    return end == from
        ? rest
        : rest + NoInline.<double[]>run(SimdDoubleLoops::squares, x, x, 0, 0, from, end);
  }

  private static double squares(double[] x, double[] y, double a, double b, int from, int end) {
    double[] lanes = zeroLanes();
    // One core reads four distant streams from memory faster than it reads one.
    int quarter = (end - from) / 4;
    for (int start = from, last = from + quarter; start < last; start += BLOCK / 4) {
      DoubleVector front = DoubleVector.zero(SPECIES);
      DoubleVector back = front;
      for (int i = start, stop = Math.min(last, start + BLOCK / 4); i < stop; i += LANES) {
        DoubleVector p = DoubleVector.fromArray(SPECIES, x, i);
        DoubleVector q = DoubleVector.fromArray(SPECIES, x, i + quarter);
        DoubleVector r = DoubleVector.fromArray(SPECIES, x, i + 2 * quarter);
        DoubleVector s = DoubleVector.fromArray(SPECIES, x, i + 3 * quarter);
        front = p.mul(p).add(q.mul(q)).add(front);
        back = r.mul(r).add(s.mul(s)).add(back);
      }
      DoubleVector.fromArray(SPECIES, lanes, 0).add(front).add(back).intoArray(lanes, 0);
    }
    return total(lanes);
  }

  @Override
  public double dot(double[] x, double[] y, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    double rest = super.dot(x, y, end, to);
    return end == from
        ? rest
        : rest + NoInline.<double[]>run(SimdDoubleLoops::products, x, y, 0, 0, from, end);
  }

  private static double products(double[] x, double[] y, double a, double b, int from, int end) {
    double[] lanes = zeroLanes();
    DoubleVector sums = DoubleVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      sums =
          DoubleVector.fromArray(SPECIES, x, i)
              .mul(DoubleVector.fromArray(SPECIES, y, i))
              .add(sums);
    }
    DoubleVector.fromArray(SPECIES, lanes, 0).add(sums).intoArray(lanes, 0);
    return total(lanes);
  }

  @Override
  public double maxAbs(double[] x, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    double rest = super.maxAbs(x, end, to);
    return end == from
        ? rest
        : Math.max(rest, NoInline.<double[]>run(SimdDoubleLoops::largest, x, x, 0, 0, from, end));
  }

  private static double largest(double[] x, double[] y, double a, double b, int from, int end) {
    DoubleVector max = DoubleVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      max = DoubleVector.fromArray(SPECIES, x, i).abs().max(max);
    }
    return DoubleVector.fromArray(SPECIES, x, from).abs().max(max).reduceLanes(VectorOperators.MAX);
  }

  @Override
  public double mix(
      double[] m, double alpha, double[] g, double weight, @NonNegative int from, int to) {
    int end = Lanes.endIfLong(from, to, 2 * LANES);
    double sum =
        end == from
            ? 0
            : NoInline.<double[]>run(SimdDoubleLoops::mixed, m, g, alpha, weight, from, end);
    return sum + super.mix(m, alpha, g, weight, end, to);
  }

  private static double mixed(
      double[] m, double[] g, double alpha, double weight, int from, int end) {
    double[] lanes = zeroLanes();
    for (int start = from, stop; start < end; start = stop) {
      stop = start + Math.min(BLOCK, end - start);
      DoubleVector block = DoubleVector.zero(SPECIES);
      for (int i = start; i < stop; i += 2 * LANES) {
        DoubleVector p = DoubleVector.fromArray(SPECIES, m, i);
        DoubleVector q = DoubleVector.fromArray(SPECIES, m, i + LANES);
        p = p.sub(p.mul(alpha)).add(DoubleVector.fromArray(SPECIES, g, i).mul(weight));
        q = q.sub(q.mul(alpha)).add(DoubleVector.fromArray(SPECIES, g, i + LANES).mul(weight));
        p.intoArray(m, i);
        q.intoArray(m, i + LANES);
        block = p.mul(p).add(q.mul(q)).add(block);
      }
      DoubleVector.fromArray(SPECIES, lanes, 0).add(block).intoArray(lanes, 0);
    }
    return total(lanes);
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
    double rest = super.signedPowers(x, scale, power, out, end, to);
    return end == from ? rest : rest + SimdDoublePowers.sum(x, scale, power, out, from, end);
  }
}
