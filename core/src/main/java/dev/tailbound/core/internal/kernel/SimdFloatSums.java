package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.Loops.BLOCK;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.total;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.zeroLanes;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector forms of the loops that end in a sum. Each must run {@link NoInline}.
 *
 * <p>Java 17 may box a vector on the heap if it is passed to a helper or lives across nested loops,
 * or if a method is called on one that comes from {@code zero} or round a loop. So sums of blocks
 * are kept in an array, and a running sum is always the argument: {@code term.add(sum)}.
 */
final class SimdFloatSums {
  static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;

  private SimdFloatSums() {}

  static double squares(float[] x, float[] y, double a, double b, int from, int end) {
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

  static double products(float[] x, float[] y, double a, double b, int from, int end) {
    float[] lanes = zeroLanes();
    FloatVector sums = FloatVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      sums =
          FloatVector.fromArray(SPECIES, x, i).mul(FloatVector.fromArray(SPECIES, y, i)).add(sums);
    }
    FloatVector.fromArray(SPECIES, lanes, 0).add(sums).intoArray(lanes, 0);
    return total(lanes);
  }

  static double largest(float[] x, float[] y, double a, double b, int from, int end) {
    FloatVector max = FloatVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      max = FloatVector.fromArray(SPECIES, x, i).abs().max(max);
    }
    return FloatVector.fromArray(SPECIES, x, from).abs().max(max).reduceLanes(VectorOperators.MAX);
  }

  static double mixed(float[] m, float[] g, double alpha, double weight, int from, int end) {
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

  static double signStep(SignStep<float[]> step, float[] w, double a, double b, int from, int end) {
    float[] m = step.m;
    float[] g = step.g;
    FloatVector share = FloatVector.broadcast(SPECIES, (float) step.share);
    FloatVector weight = FloatVector.broadcast(SPECIES, (float) step.weight);
    FloatVector decay = FloatVector.broadcast(SPECIES, (float) step.decay);
    FloatVector eta = FloatVector.broadcast(SPECIES, (float) step.eta);
    FloatVector sums = FloatVector.zero(SPECIES);
    for (int i = from; i < end; i += LANES) {
      FloatVector old = FloatVector.fromArray(SPECIES, m, i);
      FloatVector u = old.sub(old.mul(share)).add(FloatVector.fromArray(SPECIES, g, i).mul(weight));
      sums = u.abs().add(sums);
      IntVector bits = u.reinterpretAsInts();
      IntVector sign = bits.and(Integer.MIN_VALUE);
      IntVector nonZero = sign.sub(bits).lanewise(VectorOperators.ASHR, Integer.SIZE - 1);
      FloatVector move = nonZero.and(eta.reinterpretAsInts()).or(sign).reinterpretAsFloats();
      FloatVector x = FloatVector.fromArray(SPECIES, w, i);
      x.sub(x.mul(decay)).sub(move).intoArray(w, i);
    }
    float[] lanes = zeroLanes();
    FloatVector.fromArray(SPECIES, lanes, 0).add(sums).intoArray(lanes, 0);
    return total(lanes);
  }
}
