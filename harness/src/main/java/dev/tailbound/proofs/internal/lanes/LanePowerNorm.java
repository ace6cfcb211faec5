package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.LANES;
import static dev.tailbound.proofs.internal.lanes.Rows.SPECIES;
import static dev.tailbound.proofs.internal.lanes.Rows.WIDTH;
import static dev.tailbound.proofs.internal.lanes.Rows.load;

import dev.tailbound.qual.Dual;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;

/** The l_q norm for q ≠ 2, with d(v) = sign(v)·(|v|/‖v‖)^(q − 1). */
record LanePowerNorm(double q) implements LaneNorm {
  @Override
  public Aim aim(Passes passes, double @Dual [] v) {
    if (needsRoot()) {
      return aims(passes, List.of(v)).get(0);
    }
    double[] sum = Rows.of(1);
    double[] heading = new double[v.length];
    passes.add(q == 1 ? () -> signs(heading, v) : () -> signOfLargest(heading, v));
    passes.add(() -> Rows.dot(sum, heading, v));
    return new Aim(heading, LaneNorm.ones(), sum);
  }

  @Override
  public Both aimAndMeasure(Passes passes, double @Dual [] u, double @Dual [] v) {
    if (!needsRoot()) {
      return LaneNorm.super.aimAndMeasure(passes, u, v);
    }
    List<Aim> aims = aims(passes, List.of(u, v));
    return new Both(aims.get(0), aims.get(1).pairing());
  }

  private boolean needsRoot() {
    return q > 1 && Double.isFinite(q);
  }

  /** A root of one row waits on its own chain of operations, so several are taken at once. */
  private List<Aim> aims(Passes passes, List<double @Dual []> vectors) {
    double[] sums = Rows.of(vectors.size());
    double[] divisors = Rows.of(vectors.size());
    List<Aim> aims = new ArrayList<>();
    for (double @Dual [] v : vectors) {
      int row = aims.size() * WIDTH;
      double[] factors = factors(passes, v);
      double[] heading = new double[v.length];
      passes.add(() -> weigh(heading, sums, row, factors, v));
      aims.add(new Aim(heading, Rows.of(1), Rows.of(1)));
    }
    double b = (q - 1) / q;
    Elementary.power(passes, divisors, sums, b, Math.fma(-b, q, q - 1) / q, 0);
    for (int i = 0; i < aims.size(); i++) {
      Aim aim = aims.get(i);
      int row = i * WIDTH;
      passes.add(() -> finish(aim, sums, divisors, row));
    }
    return aims;
  }

  /** Returns ±|v|^(q − 2). */
  private double[] factors(Passes passes, double @Dual [] v) {
    if (q == 3) {
      return v;
    }
    double[] factors = new double[v.length];
    if (q != Math.rint(q)) {
      Elementary.power(passes, factors, v, q - 2, 0, 0);
      return factors;
    }
    for (int k = 3; k < q; k++) {
      double[] soFar = k == 3 ? v : factors;
      passes.add(() -> Rows.multiply(factors, soFar, v));
    }
    return factors;
  }

  /** Sets heading = |factors|·v, and the row of sums that begins at {@code row} to ⟨heading, v⟩. */
  private static void weigh(
      double[] heading, double[] sums, int row, double[] factors, double[] v) {
    for (int lane = 0; lane < WIDTH; lane += 2 * LANES) {
      DoubleVector left = DoubleVector.zero(SPECIES);
      DoubleVector right = left;
      for (int at = lane; at < v.length; at += WIDTH) {
        DoubleVector x = load(v, at);
        DoubleVector y = load(v, at + LANES);
        DoubleVector ofX = load(factors, at).abs().mul(x);
        DoubleVector ofY = load(factors, at + LANES).abs().mul(y);
        ofX.intoArray(heading, at);
        ofY.intoArray(heading, at + LANES);
        left = ofX.fma(x, left);
        right = ofY.fma(y, right);
      }
      left.intoArray(sums, row + lane);
      right.intoArray(sums, row + lane + LANES);
    }
  }

  /** The norm is sum/divisor, or NaN where a term that matters may have left the range. */
  private static void finish(Aim aim, double[] sums, double[] divisors, int row) {
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector sum = load(sums, row + lane);
      DoubleVector divisor = load(divisors, row + lane);
      divisor.intoArray(aim.divisor(), lane);
      sum.div(divisor)
          .blend(Double.NaN, sum.lt(1e-200))
          .blend(Double.NaN, sum.compare(VectorOperators.GT, 1e200))
          .intoArray(aim.pairing(), lane);
    }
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
}
