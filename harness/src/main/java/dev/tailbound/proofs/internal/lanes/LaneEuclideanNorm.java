package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.LANES;
import static dev.tailbound.proofs.internal.lanes.Rows.SPECIES;
import static dev.tailbound.proofs.internal.lanes.Rows.WIDTH;
import static dev.tailbound.proofs.internal.lanes.Rows.load;

import dev.tailbound.qual.Dual;
import jdk.incubator.vector.DoubleVector;

/** The l_2 norm. Stored campaigns depend on its bits: it adds in order, and fuses no roundings. */
final class LaneEuclideanNorm implements LaneNorm {
  @Override
  public Aim aim(Passes passes, double @Dual [] v) {
    double[] norm = Rows.of(1);
    passes.add(() -> length(norm, v));
    return new Aim(v, norm, norm);
  }

  private static void length(double[] out, double[] v) {
    for (int lane = 0; lane < WIDTH; lane += 2 * LANES) {
      DoubleVector left = DoubleVector.zero(SPECIES);
      DoubleVector right = DoubleVector.zero(SPECIES);
      for (int at = lane; at < v.length; at += WIDTH) {
        left = plusSquare(left, load(v, at));
        right = plusSquare(right, load(v, at + LANES));
      }
      left.sqrt().intoArray(out, lane);
      right.sqrt().intoArray(out, lane + LANES);
    }
  }

  /** Finds ‖u‖, ‖v‖ and ‖u − v‖ in one loop. */
  static void triangle(double[] ofU, double[] ofV, double[] apart, double[] u, double[] v) {
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector first = DoubleVector.zero(SPECIES);
      DoubleVector second = first;
      DoubleVector third = first;
      for (int at = lane; at < v.length; at += WIDTH) {
        DoubleVector x = load(u, at);
        DoubleVector y = load(v, at);
        first = plusSquare(first, x);
        second = plusSquare(second, y);
        third = plusSquare(third, x.sub(y));
      }
      first.sqrt().intoArray(ofU, lane);
      second.sqrt().intoArray(ofV, lane);
      third.sqrt().intoArray(apart, lane);
    }
  }

  private static DoubleVector plusSquare(DoubleVector sum, DoubleVector x) {
    return sum.add(x.mul(x));
  }
}
