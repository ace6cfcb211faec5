package dev.tailbound.core.internal.kernel;

import org.checkerframework.checker.index.qual.NonNegative;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The SIMD kernel over {@code double[]}. A loop with a sum takes its vector form or its plain one,
 * as a {@link VectorGate} says, and leaves the entries past its last whole stride to the scalar
 * loop.
 *
 * <p>Loops without a sum are inherited. The compiler vectorises those itself and aligns their
 * stores, which the Vector API cannot do for an array.
 */
final class SimdDoubleLoops extends ScalarDoubleLoops {
  static final int LANES = SimdLoopSet.BITS / Double.SIZE;

  private final VectorGate gate;

  SimdDoubleLoops(VectorGate gate) {
    this.gate = gate;
  }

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
  public MatrixLoops<double[]> matrices() {
    return new SimdDoubleMatrixLoops(gate);
  }

  @Override
  public int longestSum() {
    return CHUNK;
  }

  @Override
  public double sumSquares(double[] x, @NonNegative int from, int to) {
    int end = Lanes.endIfLong(from, to, 4 * LANES);
    double rest = super.sumSquares(x, end, to);
    if (end == from) {
      return rest;
    }
    return rest
        + (gate.admits(VectorTask.SQUARES, end - from)
            ? NoInline.<double[], double[]>run(SimdDoubleSums::squares, x, x, 0, 0, from, end)
            : DoubleLaneSums.squares(x, from, end));
  }

  @Override
  public double dot(double[] x, double[] y, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    double rest = super.dot(x, y, end, to);
    if (end == from) {
      return rest;
    }
    return rest
        + (gate.admits(VectorTask.PRODUCTS, end - from)
            ? NoInline.<double[], double[]>run(SimdDoubleSums::products, x, y, 0, 0, from, end)
            : DoubleLaneSums.products(x, y, from, end));
  }

  @Override
  public double maxAbs(double[] x, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    return end == from || !gate.admits(VectorTask.LARGEST, end - from)
        ? super.maxAbs(x, from, to)
        : Math.max(
            super.maxAbs(x, end, to),
            NoInline.<double[], double[]>run(SimdDoubleSums::largest, x, x, 0, 0, from, end));
  }

  @Override
  public double mix(
      double[] m, double alpha, double[] g, double weight, @NonNegative int from, int to) {
    int end = Lanes.endIfLong(from, to, 2 * LANES);
    within(m, to);
    within(g, to);
    double sum = 0;
    if (end > from) {
      sum =
          gate.admits(VectorTask.MIXED, end - from)
              ? NoInline.<double[], double[]>run(
                  SimdDoubleSums::mixed, m, g, alpha, weight, from, end)
              : DoubleLaneSums.mixed(m, g, alpha, weight, from, end);
    }
    return sum + super.mix(m, alpha, g, weight, end, to);
  }

  @Override
  public double signStep(SignStep<double[]> step, @NonNegative int from, int to) {
    int end = Lanes.end(from, to, LANES);
    double rest = super.signStep(step, end, to);
    if (end == from) {
      return rest;
    }
    return rest
        + (gate.admits(VectorTask.SIGN_STEP, end - from)
            ? NoInline.<SignStep<double[]>, double[]>run(
                SimdDoubleSums::signStep, step, step.w, 0, 0, from, end)
            : DoubleLaneSums.signStep(step, from, end));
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
    return end == from ? rest : rest + DoublePowers.sum(gate, x, scale, power, out, from, end);
  }
}
