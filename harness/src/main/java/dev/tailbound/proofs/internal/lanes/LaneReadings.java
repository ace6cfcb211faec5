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
    ERROR,
    /** The weighted sum of ‖∇F(w)‖ + λ·⟨∇F(w), w⟩. */
    TOTAL,
    TOTAL_WEIGHT,
    LARGEST_MOMENTUM,
    LARGEST_ERROR,
    SMALLEST_MOMENTUM,
    GRADIENT_AT_SMALLEST,
    SAMPLE_SQUARES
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
  private static final int SQUARES = offset(Reading.SAMPLE_SQUARES);

  final double[] rows = Rows.of(Reading.values().length);

  @SuppressWarnings("EnumOrdinal") // The order of the readings is the order of their rows.
  private static int offset(Reading reading) {
    return reading.ordinal() * WIDTH;
  }

  /** Forgets the extremes. */
  public void clear() {
    Arrays.fill(rows, LARGEST_MOMENTUM, SMALLEST, 0);
    Arrays.fill(rows, SMALLEST, AT_SMALLEST, Double.POSITIVE_INFINITY);
  }

  public double read(Reading reading, int lane) {
    return rows[offset(reading) + lane];
  }

  /** Whether the steps since {@link #clear} made no NaN, and squared nothing out of range. */
  public boolean inRange(int lane) {
    return rows[SMALLEST + lane] > 1e-100
        && rows[SQUARES + lane] < 1e200
        && !Double.isNaN(rows[TOTAL + lane] + rows[LARGEST_ERROR + lane]);
  }

  void takeExtremes(double[] gradients, double[] momenta, double[] errors) {
    double[] s = rows;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector gradient = load(gradients, lane);
      DoubleVector momentum = load(momenta, lane);
      DoubleVector error = load(errors, lane);
      gradient.intoArray(s, GRADIENT + lane);
      momentum.intoArray(s, MOMENTUM + lane);
      error.intoArray(s, ERROR + lane);
      DoubleVector smallest = load(s, SMALLEST + lane);
      smallest.min(momentum).intoArray(s, SMALLEST + lane);
      load(s, AT_SMALLEST + lane)
          .blend(gradient, momentum.lt(smallest))
          .intoArray(s, AT_SMALLEST + lane);
      load(s, LARGEST_ERROR + lane).max(error).intoArray(s, LARGEST_ERROR + lane);
      load(s, LARGEST_MOMENTUM + lane).max(momentum).intoArray(s, LARGEST_MOMENTUM + lane);
    }
  }

  void takeSums(double[] terms, double weight, double[] sampleNorms) {
    double[] s = rows;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      load(terms, lane).mul(weight).add(load(s, TOTAL + lane)).intoArray(s, TOTAL + lane);
      load(s, WEIGHT + lane).add(weight).intoArray(s, WEIGHT + lane);
      DoubleVector sample = load(sampleNorms, lane);
      sample.mul(sample).add(load(s, SQUARES + lane)).intoArray(s, SQUARES + lane);
    }
  }
}
