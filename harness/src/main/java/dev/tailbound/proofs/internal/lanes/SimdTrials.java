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
  private final LaneReadings readings = new LaneReadings();
  private final double @Primal [] w;
  private final double @Primal [] query;
  private final double @Dual [] m;
  private final List<double[]> state;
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
    this.state = List.<double[]>of(w, query, m, readings.rows);
    for (double[] array : state) {
      saved.add(array.clone());
    }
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
    double[] gradient = norm.measure(step, slope);
    double[] term = pull == 0 ? gradient : pulled(gradient, pull, slope);

    double @Dual [] atQuery = method.transport() ? slopeAt(shape, query) : slope;
    double @Dual [] g = new double @Dual [w.length];
    step.add(() -> noise.apply(g, atQuery, drawn));
    double[] size = (method.clipsInL2() ? LaneNorm.lp(2) : norm).measure(step, g);
    step.add(() -> mix(m, method.settings().alpha(), g, size));
    double @Dual [] u = method.gradientShare() == 0 ? m : new double @Dual [w.length];
    if (method.gradientShare() > 0) {
      step.add(() -> mix(u, method.gradientShare(), g, size));
    }
    LaneNorm.Aim aim = norm.aim(step, u);
    double[] error = norm.distance(step, u, slope);

    if (method.weightDecay() > 0) {
      step.add(() -> Rows.combine(w, 1, w, -eta * method.weightDecay(), w));
    }
    step.add(() -> move(aim.heading(), aim.divisor()));
    step.add(() -> readings.takeExtremes(gradient, aim.pairing(), error));
    step.add(() -> readings.takeSums(term, weighted ? eta : 1, size));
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

  /** Sets out = (1 − share)·m + share·clip(g). */
  private void mix(double @Dual [] out, double share, double @Dual [] g, double[] size) {
    DoubleVector tau = DoubleVector.broadcast(SPECIES, method.settings().tau());
    double @Dual [] old = m;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector weight = tau.div(load(size, lane)).min(1.0).mul(share);
      for (int at = lane; at < out.length; at += WIDTH) {
        load(old, at).mul(1 - share).add(load(g, at).mul(weight)).intoArray(out, at);
      }
    }
  }

  private void move(double[] heading, double[] divisor) {
    double alpha = method.settings().alpha();
    double ahead = (1 - alpha) / alpha;
    boolean transport = method.transport();
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector scale = DoubleVector.broadcast(SPECIES, eta).div(load(divisor, lane));
      for (int at = lane; at < heading.length; at += WIDTH) {
        DoubleVector move = load(heading, at).mul(scale);
        DoubleVector next = load(w, at).sub(move);
        next.intoArray(w, at);
        if (transport) {
          next.sub(move.mul(ahead)).intoArray(query, at);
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
