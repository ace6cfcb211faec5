package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.LANES;
import static dev.tailbound.proofs.internal.lanes.Rows.SPECIES;
import static dev.tailbound.proofs.internal.lanes.Rows.load;

import dev.tailbound.core.Schedule;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.DoubleVector;

/** Runs of Algorithm 1 or 2 on Σ φ(w_i), one in each lane. */
public final class SimdTrials {
  /** The number of runs. */
  public static final int WIDTH = Rows.WIDTH;

  private final LaneMethod method;
  private final boolean weighted;
  private final Passes step = new Passes();
  private final Passes exactError = new Passes();
  private final LaneReadings readings = new LaneReadings();
  private final double @Primal [] w;
  private final double @Primal [] query;
  private final double @Dual [] m;
  private final List<double[]> state = new ArrayList<>();
  private final List<double[]> saved = new ArrayList<>();

  /** The place of the present step among the draws. */
  private int drawn;

  private double eta;

  private SimdTrials(double @Primal [] start, LaneMethod method, boolean weighted) {
    this.method = method;
    this.weighted = weighted;
    this.w = new double @Primal [start.length * WIDTH];
    for (int i = 0; i < start.length; i++) {
      Arrays.fill(w, i * WIDTH, (i + 1) * WIDTH, start[i]);
    }
    this.query = method.transport() ? w.clone() : w;
    this.m = Rows.of(start.length);
  }

  /**
   * Starts every lane at one point.
   *
   * @param weighted whether the total weighs each step by its rate
   * @param pull the λ of {@link LaneReadings.Reading#TOTAL}
   */
  public static SimdTrials start(
      double @Primal [] start,
      LaneSlope shape,
      LaneNoise noise,
      LaneMethod method,
      boolean weighted,
      double pull) {
    SimdTrials trials = new SimdTrials(start, method, weighted);
    trials.assemble(shape, noise, pull);
    return trials;
  }

  private void assemble(LaneSlope shape, LaneNoise noise, double pull) {
    LaneNorm norm = LaneNorm.of(method.norm());
    double @Dual [] slope = slopeAt(shape, w);
    double @Dual [] u = mix(noise, method.transport() ? slopeAt(shape, query) : slope, norm);
    LaneNorm.Aim aim;
    double[] gradient;
    double[] error = Rows.of(1);
    if (norm instanceof LaneEuclideanNorm) {
      double[] momentum = Rows.of(1);
      aim = new LaneNorm.Aim(u, momentum, momentum);
      gradient = Rows.of(1);
      step.add(() -> LaneEuclideanNorm.triangle(momentum, gradient, error, u, slope));
    } else {
      LaneNorm.Both both = norm.aimAndMeasure(step, u, slope);
      aim = both.aim();
      gradient = both.norm();
      LazyError lazy = new LazyError(error, method.norm(), u, slope);
      step.add(() -> lazy.measureIfNear(readings));
      exactError.add(lazy::measure);
      state.addAll(List.of(error, lazy.measured));
    }
    double[] term = pull == 0 ? gradient : pulled(gradient, pull, slope);
    if (method.weightDecay() > 0) {
      step.add(() -> Rows.combine(w, 1, w, -eta * method.weightDecay(), w));
    }
    step.add(() -> move(aim.heading(), aim.divisor()));
    step.add(() -> readings.take(gradient, aim.pairing(), error, term, weighted ? eta : 1));
    exactError.add(() -> readings.takeError(error));

    state.addAll(List.of(w, query, m, readings.rows));
    for (double[] array : state) {
      saved.add(array.clone());
    }
  }

  /** Adds the passes that put clip(g) into the momentum, and returns u. */
  private double @Dual [] mix(LaneNoise noise, double @Dual [] slope, LaneNorm norm) {
    double tau = method.settings().tau();
    double alpha = method.settings().alpha();
    double share = method.gradientShare();
    double axis = method.clipsInL2() ? 1 : method.norm().largestAxis();
    // Most draws are too small for g to be clipped, or to overflow. Then it is not measured.
    noise.watchFor(Math.min(tau, 1e50) / axis);
    double[] ones = LaneNorm.ones();
    double[] clipped = Rows.of(1);
    double @Dual [] g = new double @Dual [w.length];
    Passes measure = new Passes();
    measure.add(() -> noise.mix(g, m, 1, ones, slope, drawn));
    double[] size = (method.clipsInL2() ? LaneNorm.lp(2) : norm).measure(measure, g);
    double @Dual [] u = share == 0 ? m : new double @Dual [w.length];
    step.add(
        () -> {
          double[] factors = ones;
          if (noise.anyLarge(drawn)) {
            measure.run();
            factors = clipped;
            for (int lane = 0; lane < WIDTH; lane++) {
              double factor = size[lane] < 1e100 ? Math.min(tau / size[lane], 1) : Double.NaN;
              factors[lane] = noise.isLarge(drawn, lane) ? factor : 1;
            }
          }
          noise.mix(m, m, alpha, factors, slope, drawn);
          if (share > 0) {
            noise.mix(u, m, share, factors, slope, drawn);
          }
        });
    return u;
  }

  private double @Dual [] slopeAt(LaneSlope shape, double @Primal [] point) {
    double @Dual [] slope = new double @Dual [point.length];
    shape.add(step, slope, point);
    return slope;
  }

  private double[] pulled(double[] gradient, double pull, double @Dual [] slope) {
    double[] sum = Rows.of(1);
    step.add(() -> Rows.dot(sum, slope, w));
    step.add(() -> Rows.combine(sum, 1, gradient, pull, sum));
    return sum;
  }

  private void move(double[] heading, double[] divisor) {
    double alpha = method.settings().alpha();
    double ahead = (1 - alpha) / alpha;
    boolean transport = method.transport();
    double[] point = w;
    DoubleVector rate = DoubleVector.broadcast(SPECIES, eta);
    for (int lane = 0; lane < WIDTH; lane += 2 * LANES) {
      DoubleVector left = rate.div(load(divisor, lane));
      DoubleVector right = rate.div(load(divisor, lane + LANES));
      for (int at = lane; at < heading.length; at += WIDTH) {
        DoubleVector x = load(heading, at).mul(left);
        DoubleVector y = load(heading, at + LANES).mul(right);
        DoubleVector nextX = load(point, at).sub(x);
        DoubleVector nextY = load(point, at + LANES).sub(y);
        nextX.intoArray(point, at);
        nextY.intoArray(point, at + LANES);
        if (transport) {
          nextX.sub(x.mul(ahead)).intoArray(query, at);
          nextY.sub(y.mul(ahead)).intoArray(query, at + LANES);
        }
      }
    }
  }

  /** Takes one step for each of these draws, the first of which is step t of the run. */
  public void advance(long t, int fromDraw, int toDraw) {
    Schedule schedule = method.settings().schedule();
    for (drawn = fromDraw; drawn < toDraw; drawn++) {
      eta = schedule.rate(t + (drawn - fromDraw));
      step.run();
    }
  }

  /** Makes {@link LaneReadings.Reading#ERROR} that of the last step. */
  public void measureError() {
    exactError.run();
  }

  public LaneReadings readings() {
    return readings;
  }

  public void copyIterate(int lane, double @Primal [] out) {
    for (int i = 0; i < out.length; i++) {
      out[i] = w[i * WIDTH + lane];
    }
  }

  public void save() {
    copy(state, saved);
  }

  public void restore() {
    copy(saved, state);
  }

  private static void copy(List<double[]> from, List<double[]> to) {
    for (int i = 0; i < from.size(); i++) {
      System.arraycopy(from.get(i), 0, to.get(i), 0, to.get(i).length);
    }
  }
}
