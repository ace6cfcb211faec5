package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.LANES;
import static dev.tailbound.proofs.internal.lanes.Rows.WIDTH;
import static dev.tailbound.proofs.internal.lanes.Rows.load;

import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;

/** What is kept of each lane's run: for the last step, since the start, or since {@link #clear}. */
public final class LaneReadings {
  /** The momentum is ⟨u, d(u)⟩, and the error is that of u. */
  public enum Reading {
    MOMENTUM,
    GRADIENT,
    /**
     * That of some step since {@link #clearError}, until {@link SimdTrials#measureError} is called.
     */
    ERROR,
    /** The weighted sum of ‖∇F(w)‖ + λ·⟨∇F(w), w⟩. */
    TOTAL,
    TOTAL_WEIGHT,
    /** The largest since {@link #clearError}. */
    LARGEST_ERROR,
    LARGEST_MOMENTUM,
    SMALLEST_MOMENTUM,
    GRADIENT_AT_SMALLEST
  }

  private static final int MOMENTUM = offset(Reading.MOMENTUM);
  private static final int GRADIENT = offset(Reading.GRADIENT);
  private static final int ERROR = offset(Reading.ERROR);
  private static final int TOTAL = offset(Reading.TOTAL);
  private static final int WEIGHT = offset(Reading.TOTAL_WEIGHT);
  private static final int LARGEST_MOMENTUM = offset(Reading.LARGEST_MOMENTUM);
  private static final int LARGEST_ERROR = offset(Reading.LARGEST_ERROR);
  private static final int SMALLEST = offset(Reading.SMALLEST_MOMENTUM);
  private static final int AT_SMALLEST = offset(Reading.GRADIENT_AT_SMALLEST);

  final double[] rows = Rows.of(Reading.values().length);

  @SuppressWarnings("EnumOrdinal") // The order of the readings is the order of their rows.
  private static int offset(Reading reading) {
    return reading.ordinal() * WIDTH;
  }

  /** Forgets the extremes of the momentum. */
  public void clear() {
    Arrays.fill(rows, LARGEST_MOMENTUM, SMALLEST, 0);
    Arrays.fill(rows, SMALLEST, AT_SMALLEST, Double.POSITIVE_INFINITY);
  }

  public void clearError() {
    Arrays.fill(rows, LARGEST_ERROR, LARGEST_MOMENTUM, 0);
  }

  public double read(Reading reading, int lane) {
    return rows[offset(reading) + lane];
  }

  /** Whether the steps since {@link #clear} made no NaN, and squared nothing out of range. */
  public boolean inRange(int lane) {
    return rows[SMALLEST + lane] > 1e-100
        && !Double.isNaN(rows[TOTAL + lane] + rows[LARGEST_ERROR + lane] + rows[ERROR + lane]);
  }

  DoubleVector largestErrors(int lane) {
    return load(rows, LARGEST_ERROR + lane);
  }

  void takeError(double[] errors) {
    System.arraycopy(errors, 0, rows, ERROR, WIDTH);
  }

  void take(double[] gradients, double[] momenta, double[] errors, double[] terms, double weight) {
    double[] s = rows;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector gradient = load(gradients, lane);
      DoubleVector momentum = load(momenta, lane);
      DoubleVector error = load(errors, lane);
      DoubleVector smallest = load(s, SMALLEST + lane);
      load(terms, lane).mul(weight).add(load(s, TOTAL + lane)).intoArray(s, TOTAL + lane);
      load(s, WEIGHT + lane).add(weight).intoArray(s, WEIGHT + lane);
      load(s, LARGEST_ERROR + lane).max(error).intoArray(s, LARGEST_ERROR + lane);
      load(s, LARGEST_MOMENTUM + lane).max(momentum).intoArray(s, LARGEST_MOMENTUM + lane);
      load(s, AT_SMALLEST + lane)
          .blend(gradient, momentum.lt(smallest))
          .intoArray(s, AT_SMALLEST + lane);
      smallest.min(momentum).intoArray(s, SMALLEST + lane);
      gradient.intoArray(s, GRADIENT + lane);
      momentum.intoArray(s, MOMENTUM + lane);
      error.intoArray(s, ERROR + lane);
    }
  }
}
