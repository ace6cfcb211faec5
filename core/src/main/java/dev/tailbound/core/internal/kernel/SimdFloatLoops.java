package dev.tailbound.core.internal.kernel;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.checkerframework.checker.index.qual.NonNegative;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Vector API loops over {@code float[]}. Each runs {@link NoInline}, and leaves the entries past
 * its last whole stride to the plain loop.
 *
 * <p>Java 17 may box a vector on the heap if it is passed to a helper or lives across nested loops,
 * or if a method is called on one that comes from {@code zero} or round a loop. So sums of blocks
 * are kept in an array, and a running sum is always the argument: {@code term.add(sum)}.
 *
 * <p>Loops without a sum are inherited. The compiler vectorises those itself and aligns their
 * stores, which the Vector API cannot do for an array.
 */
final class SimdFloatLoops extends ScalarFloatLoops {
  static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
  static final int LANES = SPECIES.length();

  /** Returns this thread's work array, with a vector of zeros at its start. */
  static float[] zeroLanes() {
    float[] lanes = Scratch.floats();
    for (int i = 0; i < LANES && i < lanes.length; i++) {
      lanes[i] = 0;
    }
    return lanes;
  }

  /** The order of {@code reduceLanes} is unspecified, and changes when a loop gets compiled. */
  static double total(float[] lanes) {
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
  public double sumSquares(float[] x, @NonNegative int from, int to) {
    int end = Lanes.endIfLong(from, to, 4 * LANES);
    double rest = super.sumSquares(x, end, to);
    return end == from
        ? rest
        : rest + NoInline.<float[]>run(SimdFloatLoops::squares, x, x, 0, 0, from, end);
  }

  private static double squares(float[] x, float[] y, double a, double b, int from, int end) {
    float[] lanes = zeroLanes();
    // One core reads four distant streams from memory faster than it reads one.
    int quarter = (end - from) / 4;
    for (int start = from, last = from + quarter; start < last; start += BLOCK / 4) {
      FloatVector front = FloatVector.zero(SPECIES);
      FloatVector back = front;
      for (int i = start, stop = Math.min(last, start + BLOCK / 4); i < stop; i += LANES) {
        FloatVector p = FloatVector.fromArray(SPECIES, x, i);
        FloatVector q = FloatVector.fromArray(SPECIES, x, i + quarter);
        FloatVector r = FloatVector.fromArray(SPECIES, x, i + 2 * quarter);
        FloatVector s = FloatVector.fromArray(SPECIES, x, i + 3 * quarter);
        front = p.mul(p).add(q.mul(q)).add(front);
        back = r.mul(r).add(s.mul(s)).add(back);
      }
      FloatVector.fromArray(SPECIES, lanes, 0).add(front).add(back).intoArray(lanes, 0);
    }
    return total(lanes);
  }

  @Override
  public double dot(float[] x, float[] y, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    double rest = super.dot(x, y, end, to);
    return end == from
        ? rest
        : rest + NoInline.<float[]>run(SimdFloatLoops::products, x, y, 0, 0, from, end);
  }

  private static double products(float[] x, float[] y, double a, double b, int from, int end) {
    float[] lanes = zeroLanes();
    FloatVector sums = FloatVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      sums =
          FloatVector.fromArray(SPECIES, x, i).mul(FloatVector.fromArray(SPECIES, y, i)).add(sums);
    }
    FloatVector.fromArray(SPECIES, lanes, 0).add(sums).intoArray(lanes, 0);
    return total(lanes);
  }

  @Override
  public double maxAbs(float[] x, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    double rest = super.maxAbs(x, end, to);
    return end == from
        ? rest
        : Math.max(rest, NoInline.<float[]>run(SimdFloatLoops::largest, x, x, 0, 0, from, end));
  }

  private static double largest(float[] x, float[] y, double a, double b, int from, int end) {
    FloatVector max = FloatVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      max = FloatVector.fromArray(SPECIES, x, i).abs().max(max);
    }
    return FloatVector.fromArray(SPECIES, x, from).abs().max(max).reduceLanes(VectorOperators.MAX);
  }

  @Override
  public double mix(
      float[] m, double alpha, float[] g, double weight, @NonNegative int from, int to) {
    int end = Lanes.endIfLong(from, to, 2 * LANES);
    double sum =
        end == from
            ? 0
            : NoInline.<float[]>run(SimdFloatLoops::mixed, m, g, alpha, weight, from, end);
    return sum + super.mix(m, alpha, g, weight, end, to);
  }

  private static double mixed(
      float[] m, float[] g, double alpha, double weight, int from, int end) {
    float[] lanes = zeroLanes();
    for (int start = from, stop; start < end; start = stop) {
      stop = start + Math.min(BLOCK, end - start);
      FloatVector block = FloatVector.zero(SPECIES);
      for (int i = start; i < stop; i += 2 * LANES) {
        FloatVector p = FloatVector.fromArray(SPECIES, m, i);
        FloatVector q = FloatVector.fromArray(SPECIES, m, i + LANES);
        p =
            p.sub(p.mul((float) alpha))
                .add(FloatVector.fromArray(SPECIES, g, i).mul((float) weight));
        q =
            q.sub(q.mul((float) alpha))
                .add(FloatVector.fromArray(SPECIES, g, i + LANES).mul((float) weight));
        p.intoArray(m, i);
        q.intoArray(m, i + LANES);
        block = p.mul(p).add(q.mul(q)).add(block);
      }
      FloatVector.fromArray(SPECIES, lanes, 0).add(block).intoArray(lanes, 0);
    }
    return total(lanes);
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
    double rest = super.signedPowers(x, scale, power, out, end, to);
    return end == from ? rest : rest + SimdFloatPowers.sum(x, scale, power, out, from, end);
  }
}
