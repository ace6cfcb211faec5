package dev.tailbound.proofs.internal.lanes;

import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * Runs of Algorithm 1 or 2 side by side, one in each lane, on Σ log(1 + w_i²) in l_2 with noise
 * along one direction. Load this class only if the Vector API is present.
 *
 * <p>No operation mixes lanes or fuses roundings, so a run's bits depend neither on its neighbours
 * nor on the vector width. Nothing guards against overflow: see {@link #inRange}.
 */
public final class SimdTrials {
  private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();

  /** Two or more vectors, so that one's chain of divisions hides behind another's. */
  public static final int WIDTH = Math.max(16, LANES);

  /** What is kept of each run: for the last step, since the start, or since {@link #clear}. */
  public enum Reading {
    MOMENTUM,
    GRADIENT,
    ERROR,
    GRADIENT_TOTAL,
    LARGEST_MOMENTUM,
    LARGEST_ERROR,
    SMALLEST_MOMENTUM,
    GRADIENT_AT_SMALLEST
  }

  private static final int MOMENTUM = offset(Reading.MOMENTUM);
  private static final int GRADIENT = offset(Reading.GRADIENT);
  private static final int ERROR = offset(Reading.ERROR);
  private static final int TOTAL = offset(Reading.GRADIENT_TOTAL);
  private static final int LARGEST_MOMENTUM = offset(Reading.LARGEST_MOMENTUM);
  private static final int LARGEST_ERROR = offset(Reading.LARGEST_ERROR);
  private static final int SMALLEST = offset(Reading.SMALLEST_MOMENTUM);
  private static final int AT_SMALLEST = offset(Reading.GRADIENT_AT_SMALLEST);
  private static final int WEIGHT = Reading.values().length * WIDTH;
  private static final int SAMPLE_SQUARES = WEIGHT + WIDTH;

  /** From here on, each coordinate has five rows. */
  private static final int COORDINATES = SAMPLE_SQUARES + WIDTH;

  private static final int W = 0;
  private static final int QUERY = WIDTH;
  private static final int M = 2 * WIDTH;
  private static final int SLOPE = 3 * WIDTH;
  private static final int SAMPLE = 4 * WIDTH;
  private static final int STRIDE = 5 * WIDTH;

  private interface Stage {
    void run(SimdTrials trials, double[] noise, int row);
  }

  /**
   * Java 17 boxes vectors past some thirty operations in one compiled method, so a step is cut up.
   * One call site with many targets keeps the compiler from joining it up again.
   */
  private static final Stage[] STAGES = {
    (trials, noise, row) -> trials.slopes(),
    SimdTrials::sample,
    (trials, noise, row) -> trials.mix(),
    (trials, noise, row) -> trials.move(),
    (trials, noise, row) -> trials.tally()
  };

  private final double[] state;
  private final double[] saved;
  private final double @Dual [] direction;
  private final double alpha;
  private final double eta;
  private final double tau;
  private final boolean transport;

  /** Starts every lane at one point. With {@code transport} the method is Algorithm 2. */
  public SimdTrials(
      double @Primal [] start,
      double @Dual [] direction,
      double alpha,
      double eta,
      double tau,
      boolean transport) {
    this.state = new double[COORDINATES + STRIDE * start.length];
    this.saved = new double[state.length];
    this.direction = direction.clone();
    this.alpha = alpha;
    this.eta = eta;
    this.tau = tau;
    this.transport = transport;
    for (int i = 0; i < start.length; i++) {
      Arrays.fill(state, COORDINATES + i * STRIDE + W, COORDINATES + i * STRIDE + M, start[i]);
    }
  }

  @SuppressWarnings("EnumOrdinal") // The order of the readings is the order of their rows.
  private static int offset(Reading reading) {
    return reading.ordinal() * WIDTH;
  }

  /** Takes one step for each row of {@link #WIDTH} noises. */
  public void advance(double[] noise, int fromRow, int toRow) {
    for (int row = fromRow; row < toRow; row++) {
      for (Stage stage : STAGES) {
        stage.run(this, noise, row);
      }
    }
  }

  /** Forgets the extremes. */
  public void clear() {
    Arrays.fill(state, LARGEST_MOMENTUM, SMALLEST, 0);
    Arrays.fill(state, SMALLEST, AT_SMALLEST, Double.POSITIVE_INFINITY);
  }

  public double read(Reading reading, int lane) {
    return state[offset(reading) + lane];
  }

  /** Whether the steps since {@link #clear} squared nothing that over- or underflowed. */
  public boolean inRange(int lane) {
    return state[SMALLEST + lane] > 1e-100 && state[SAMPLE_SQUARES + lane] < 1e200;
  }

  public void copyIterate(int lane, double @Primal [] out) {
    for (int i = 0; i < out.length; i++) {
      out[i] = state[COORDINATES + i * STRIDE + W + lane];
    }
  }

  public void save() {
    System.arraycopy(state, 0, saved, 0, state.length);
  }

  public void restore() {
    System.arraycopy(saved, 0, state, 0, state.length);
  }

  private void slopes() {
    double[] s = state;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector squares = DoubleVector.zero(SPECIES);
      for (int at = COORDINATES + lane; at < s.length; at += STRIDE) {
        DoubleVector w = DoubleVector.fromArray(SPECIES, s, at + W);
        DoubleVector slope = w.add(w).div(w.mul(w).add(1.0));
        slope.intoArray(s, at + SLOPE);
        squares = squares.add(slope.mul(slope));
      }
      squares.sqrt().intoArray(s, GRADIENT + lane);
    }
  }

  /** Leaves the stochastic gradient, and its weight α·min(1, τ/‖g‖) in the momentum. */
  private void sample(double[] noise, int row) {
    double[] s = state;
    for (int at = COORDINATES; transport && at < s.length; at += STRIDE) {
      for (int lane = 0; lane < WIDTH; lane += LANES) {
        DoubleVector x = DoubleVector.fromArray(SPECIES, s, at + lane + QUERY);
        x.add(x).div(x.mul(x).add(1.0)).intoArray(s, at + lane + SAMPLE);
      }
    }
    int source = transport ? SAMPLE : SLOPE;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector y = DoubleVector.fromArray(SPECIES, noise, row * WIDTH + lane);
      DoubleVector squares = DoubleVector.zero(SPECIES);
      for (int i = 0; i < direction.length; i++) {
        int at = COORDINATES + i * STRIDE + lane;
        DoubleVector g = DoubleVector.fromArray(SPECIES, s, at + source).add(y.mul(direction[i]));
        g.intoArray(s, at + SAMPLE);
        squares = squares.add(g.mul(g));
      }
      DoubleVector factor = DoubleVector.broadcast(SPECIES, tau).div(squares.sqrt()).min(1.0);
      factor.mul(alpha).intoArray(s, WEIGHT + lane);
      squares
          .add(DoubleVector.fromArray(SPECIES, s, SAMPLE_SQUARES + lane))
          .intoArray(s, SAMPLE_SQUARES + lane);
    }
  }

  private void mix() {
    double[] s = state;
    double beta = 1 - alpha;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector weight = DoubleVector.fromArray(SPECIES, s, WEIGHT + lane);
      DoubleVector squares = DoubleVector.zero(SPECIES);
      DoubleVector errors = DoubleVector.zero(SPECIES);
      for (int at = COORDINATES + lane; at < s.length; at += STRIDE) {
        DoubleVector fresh = DoubleVector.fromArray(SPECIES, s, at + SAMPLE).mul(weight);
        DoubleVector m = DoubleVector.fromArray(SPECIES, s, at + M).mul(beta).add(fresh);
        m.intoArray(s, at + M);
        DoubleVector error = m.sub(DoubleVector.fromArray(SPECIES, s, at + SLOPE));
        squares = squares.add(m.mul(m));
        errors = errors.add(error.mul(error));
      }
      squares.sqrt().intoArray(s, MOMENTUM + lane);
      errors.sqrt().intoArray(s, ERROR + lane);
    }
  }

  private void move() {
    double[] s = state;
    double ahead = (1 - alpha) / alpha;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector norm = DoubleVector.fromArray(SPECIES, s, MOMENTUM + lane);
      DoubleVector scale = DoubleVector.broadcast(SPECIES, eta).div(norm);
      for (int at = COORDINATES + lane; at < s.length; at += STRIDE) {
        DoubleVector step = DoubleVector.fromArray(SPECIES, s, at + M).mul(scale);
        DoubleVector w = DoubleVector.fromArray(SPECIES, s, at + W).sub(step);
        w.intoArray(s, at + W);
        w.sub(step.mul(ahead)).intoArray(s, at + QUERY);
      }
    }
  }

  private void tally() {
    double[] s = state;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector gradient = DoubleVector.fromArray(SPECIES, s, GRADIENT + lane);
      DoubleVector momentum = DoubleVector.fromArray(SPECIES, s, MOMENTUM + lane);
      DoubleVector error = DoubleVector.fromArray(SPECIES, s, ERROR + lane);
      DoubleVector smallest = DoubleVector.fromArray(SPECIES, s, SMALLEST + lane);
      VectorMask<Double> lower = momentum.lt(smallest);
      smallest.min(momentum).intoArray(s, SMALLEST + lane);
      DoubleVector.fromArray(SPECIES, s, AT_SMALLEST + lane)
          .blend(gradient, lower)
          .intoArray(s, AT_SMALLEST + lane);
      DoubleVector.fromArray(SPECIES, s, TOTAL + lane).add(gradient).intoArray(s, TOTAL + lane);
      DoubleVector.fromArray(SPECIES, s, LARGEST_ERROR + lane)
          .max(error)
          .intoArray(s, LARGEST_ERROR + lane);
      DoubleVector.fromArray(SPECIES, s, LARGEST_MOMENTUM + lane)
          .max(momentum)
          .intoArray(s, LARGEST_MOMENTUM + lane);
    }
  }
}
