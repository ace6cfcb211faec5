package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.LANES;
import static dev.tailbound.proofs.internal.lanes.Rows.WIDTH;
import static dev.tailbound.proofs.internal.lanes.Rows.load;

import dev.tailbound.qual.Dual;
import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;

/** The l_q norm for q ≠ 2, with d(v) = sign(v)·(|v|/‖v‖)^(q − 1). */
record LanePowerNorm(double q) implements LaneNorm {
  @Override
  public Aim aim(Passes passes, double @Dual [] v) {
    double[] sum = Rows.of(1);
    double[] heading = new double[v.length];
    if (q == 1) {
      passes.add(() -> signs(heading, v));
    } else if (Double.isInfinite(q)) {
      passes.add(() -> signOfLargest(heading, v));
    } else if (q == Math.rint(q)) {
      passes.add(() -> wholePowers(heading, v, (int) q - 2));
    } else {
      Elementary.oddPower(passes, heading, v, q - 2, 0);
    }
    passes.add(() -> Rows.dot(sum, heading, v));
    if (q == 1 || Double.isInfinite(q)) {
      return new Aim(heading, LaneNorm.ones(), sum);
    }
    double[] norm = Rows.of(1);
    double[] divisor = Rows.of(1);
    double b = (1 - q) / q;
    passes.add(() -> Rows.confine(sum, 1e-200, 1e200));
    Elementary.oddPower(passes, norm, sum, b, Math.fma(-b, q, 1 - q) / q);
    passes.add(() -> Rows.divide(divisor, sum, norm));
    return new Aim(heading, divisor, norm);
  }

  private static void signs(double[] out, double[] v) {
    for (int at = 0; at < v.length; at += LANES) {
      DoubleVector x = load(v, at);
      x.blend(-1, x.lt(0)).blend(1, x.compare(VectorOperators.GT, 0)).intoArray(out, at);
    }
  }

  /** A tie goes to the first entry, as in the shipped norm. */
  private static void signOfLargest(double[] out, double[] v) {
    Arrays.fill(out, 0);
    for (int lane = 0; lane < WIDTH; lane++) {
      int largest = lane;
      for (int at = lane + WIDTH; at < v.length; at += WIDTH) {
        largest = Math.abs(v[at]) > Math.abs(v[largest]) ? at : largest;
      }
      out[largest] = Math.signum(v[largest]);
    }
  }

  /** Sets out = v·|v|^factors. */
  private static void wholePowers(double[] out, double[] v, int factors) {
    for (int k = 0; k < factors; k++) {
      double[] soFar = k == 0 ? v : out;
      for (int at = 0; at < v.length; at += LANES) {
        load(v, at).abs().mul(load(soFar, at)).intoArray(out, at);
      }
    }
  }
}
