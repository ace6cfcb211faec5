package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.LANES;
import static dev.tailbound.proofs.internal.lanes.Rows.SPECIES;
import static dev.tailbound.proofs.internal.lanes.Rows.WIDTH;
import static dev.tailbound.proofs.internal.lanes.Rows.load;

import dev.tailbound.qual.Dual;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;

/**
 * ‖u − ∇F‖ in a costly norm, measured only at the steps where it could be the largest so far. The
 * triangle inequality rules out the others, from how far the difference has moved in l_1.
 */
final class LazyError {
  /** Far more than rounding can add to a norm. */
  private static final double MARGIN = 1 + 0x1p-30;

  /** Each lane's difference at the step when it was last measured. */
  final double @Dual [] measured;

  private final double[] error;
  private final double axis;
  private final double @Dual [] u;
  private final double @Dual [] slope;
  private final double @Dual [] difference;
  private final Passes exact = new Passes();
  private final double[] norms;

  /** How far each error is known to lie below the largest. */
  private final double[] room = Rows.of(1);

  /** Keeps the row of errors at the norms of {@link #measured}. */
  LazyError(double[] error, NormLayout norm, double @Dual [] u, double @Dual [] slope) {
    double @Dual [] apart = new double @Dual [u.length];
    exact.add(() -> Rows.combine(apart, 1, u, -1, slope));
    this.norms = LaneNorm.of(norm).measure(exact, apart);
    this.difference = apart;
    this.measured = apart.clone();
    this.error = error;
    this.axis = norm.largestAxis();
    this.u = u;
    this.slope = slope;
  }

  void measure() {
    exact.run();
    for (int lane = 0; lane < WIDTH; lane++) {
      keep(lane);
    }
  }

  /** A lane keeps only what it asked for, so its neighbours cannot put it out of range. */
  void measureIfNear(LaneReadings readings) {
    if (findRoom(readings)) {
      exact.run();
      for (int lane = 0; lane < WIDTH; lane++) {
        if (room[lane] <= 0) {
          keep(lane);
        }
      }
    }
  }

  private void keep(int lane) {
    error[lane] = norms[lane];
    for (int at = lane; at < measured.length; at += WIDTH) {
      measured[at] = difference[at];
    }
  }

  /** Returns whether some lane has none. */
  private boolean findRoom(LaneReadings readings) {
    boolean near = false;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector moved = DoubleVector.zero(SPECIES);
      for (int at = lane; at < u.length; at += WIDTH) {
        moved = moved.add(load(u, at).sub(load(slope, at)).sub(load(measured, at)).abs());
      }
      DoubleVector largest = readings.largestErrors(lane);
      DoubleVector left = largest.sub(load(error, lane).add(moved.mul(axis)).mul(MARGIN));
      left.intoArray(room, lane);
      near |= left.compare(VectorOperators.LE, 0.0).anyTrue();
    }
    return near;
  }
}
