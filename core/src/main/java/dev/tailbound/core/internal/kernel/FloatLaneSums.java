package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.Loops.BLOCK;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.total;
import static dev.tailbound.core.internal.kernel.SimdFloatLoops.zeroLanes;

/** The plain forms of {@link SimdFloatSums}. They take one lane at a time, for the same bits. */
@SuppressWarnings("index") // A lane's indices lie in the range, which the caller has checked.
final class FloatLaneSums {
  private FloatLaneSums() {}

  static double squares(float[] x, int from, int end) {
    float[] lanes = zeroLanes();
    int quarter = (end - from) / 4;
    for (int start = from, last = from + quarter; start < last; start += BLOCK / 4) {
      for (int lane = 0; lane < LANES; lane++) {
        lanes[lane] =
            addSquares(lanes[lane], x, start + lane, Math.min(last, start + BLOCK / 4), quarter);
      }
    }
    return total(lanes);
  }

  // Each inner loop is a method of its own, since the compiler gets to small methods sooner.
  private static float addSquares(float sum, float[] x, int from, int stop, int quarter) {
    float front = 0;
    float back = 0;
    for (int i = from; i < stop; i += LANES) {
      float p = x[i];
      float q = x[i + quarter];
      float r = x[i + 2 * quarter];
      float s = x[i + 3 * quarter];
      front += p * p + q * q;
      back += r * r + s * s;
    }
    return sum + front + back;
  }

  static double products(float[] x, float[] y, int from, int end) {
    float[] lanes = zeroLanes();
    for (int lane = 0; lane < LANES; lane++) {
      float sum = 0;
      for (int i = from + lane; i < end; i += LANES) {
        sum += x[i] * y[i];
      }
      lanes[lane] += sum;
    }
    return total(lanes);
  }

  static double mixed(float[] m, float[] g, float alpha, float weight, int from, int end) {
    float[] lanes = zeroLanes();
    for (int start = from, stop; start < end; start = stop) {
      stop = start + Math.min(BLOCK, end - start);
      for (int lane = 0; lane < LANES; lane++) {
        lanes[lane] += mixLane(m, g, alpha, weight, start + lane, stop);
      }
    }
    return total(lanes);
  }

  private static float mixLane(
      float[] m, float[] g, float alpha, float weight, int from, int stop) {
    float sum = 0;
    for (int i = from; i < stop; i += 2 * LANES) {
      float p = (m[i] - m[i] * alpha) + g[i] * weight;
      float q = (m[i + LANES] - m[i + LANES] * alpha) + g[i + LANES] * weight;
      m[i] = p;
      m[i + LANES] = q;
      sum += p * p + q * q;
    }
    return sum;
  }

  static double signStep(SignStep<float[]> step, int from, int end) {
    float[] lanes = zeroLanes();
    for (int lane = 0; lane < LANES; lane++) {
      float sum = 0;
      for (int i = from + lane; i < end; i += LANES) {
        sum += ScalarFloatLoops.signStepAt(step, i);
      }
      lanes[lane] += sum;
    }
    return total(lanes);
  }
}
