package dev.tailbound.core.internal.kernel;

import static dev.tailbound.core.internal.kernel.Loops.BLOCK;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.LANES;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.total;
import static dev.tailbound.core.internal.kernel.SimdDoubleLoops.zeroLanes;

/** The plain forms of {@link SimdDoubleSums}. They take one lane at a time, for the same bits. */
@SuppressWarnings("index") // A lane's indices lie in the range, which the caller has checked.
final class DoubleLaneSums {
  private DoubleLaneSums() {}

  static double squares(double[] x, int from, int end) {
    double[] lanes = zeroLanes();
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
  private static double addSquares(double sum, double[] x, int from, int stop, int quarter) {
    double front = 0;
    double back = 0;
    for (int i = from; i < stop; i += LANES) {
      double p = x[i];
      double q = x[i + quarter];
      double r = x[i + 2 * quarter];
      double s = x[i + 3 * quarter];
      front += p * p + q * q;
      back += r * r + s * s;
    }
    return sum + front + back;
  }

  static double products(double[] x, double[] y, int from, int end) {
    double[] lanes = zeroLanes();
    for (int lane = 0; lane < LANES; lane++) {
      double sum = 0;
      for (int i = from + lane; i < end; i += LANES) {
        sum += x[i] * y[i];
      }
      lanes[lane] += sum;
    }
    return total(lanes);
  }

  static double mixed(double[] m, double[] g, double alpha, double weight, int from, int end) {
    double[] lanes = zeroLanes();
    for (int start = from, stop; start < end; start = stop) {
      stop = start + Math.min(BLOCK, end - start);
      for (int lane = 0; lane < LANES; lane++) {
        lanes[lane] += mixLane(m, g, alpha, weight, start + lane, stop);
      }
    }
    return total(lanes);
  }

  private static double mixLane(
      double[] m, double[] g, double alpha, double weight, int from, int stop) {
    double sum = 0;
    for (int i = from; i < stop; i += 2 * LANES) {
      double p = (m[i] - m[i] * alpha) + g[i] * weight;
      double q = (m[i + LANES] - m[i + LANES] * alpha) + g[i + LANES] * weight;
      m[i] = p;
      m[i + LANES] = q;
      sum += p * p + q * q;
    }
    return sum;
  }

  static double signStep(SignStep<double[]> step, int from, int end) {
    double[] lanes = zeroLanes();
    for (int lane = 0; lane < LANES; lane++) {
      double sum = 0;
      for (int i = from + lane; i < end; i += LANES) {
        sum += ScalarDoubleLoops.signStepAt(step, i);
      }
      lanes[lane] += sum;
    }
    return total(lanes);
  }
}
