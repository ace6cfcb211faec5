package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.Loops.BLOCK;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.total;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.zeroLanes;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector forms of the loops that end in a sum. Each must run {@link NoInline}.
 *
 * <p>Java 17 may box a vector on the heap if it is passed to a helper or lives across nested loops,
 * or if a method is called on one that comes from {@code zero} or round a loop. So sums of blocks
 * are kept in an array, and a running sum is always the argument: {@code term.add(sum)}.
 */
final class SimdDoubleSums {
  static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;

  private SimdDoubleSums() {}

  static double squares(double[] x, double[] y, double a, double b, int from, int end) {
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

  static double products(double[] x, double[] y, double a, double b, int from, int end) {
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

  static double largest(double[] x, double[] y, double a, double b, int from, int end) {
    DoubleVector max = DoubleVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      max = DoubleVector.fromArray(SPECIES, x, i).abs().max(max);
    }
    return DoubleVector.fromArray(SPECIES, x, from).abs().max(max).reduceLanes(VectorOperators.MAX);
  }

  static double mixed(double[] m, double[] g, double alpha, double weight, int from, int end) {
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

  static double signStep(
      SignStep<double[]> step, double[] w, double a, double b, int from, int end) {
    double[] m = step.m;
    double[] g = step.g;
    DoubleVector share = DoubleVector.broadcast(SPECIES, step.share);
    DoubleVector weight = DoubleVector.broadcast(SPECIES, step.weight);
    DoubleVector decay = DoubleVector.broadcast(SPECIES, step.decay);
    DoubleVector eta = DoubleVector.broadcast(SPECIES, step.eta);
    DoubleVector sums = DoubleVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      DoubleVector old = DoubleVector.fromArray(SPECIES, m, i);
      DoubleVector u =
          old.sub(old.mul(share)).add(DoubleVector.fromArray(SPECIES, g, i).mul(weight));
      sums = u.abs().add(sums);
      LongVector bits = u.reinterpretAsLongs();
      LongVector sign = bits.and(Long.MIN_VALUE);
      LongVector nonZero = sign.sub(bits).lanewise(VectorOperators.ASHR, Long.SIZE - 1);
      DoubleVector move = nonZero.and(eta.reinterpretAsLongs()).or(sign).reinterpretAsDoubles();
      DoubleVector x = DoubleVector.fromArray(SPECIES, w, i);
      x.sub(x.mul(decay)).sub(move).intoArray(w, i);
    }
    double[] lanes = zeroLanes();
    DoubleVector.fromArray(SPECIES, lanes, 0).add(sums).intoArray(lanes, 0);
    return total(lanes);
  }
}
