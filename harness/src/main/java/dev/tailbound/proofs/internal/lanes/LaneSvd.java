package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.LANES;
import static dev.tailbound.proofs.internal.lanes.Rows.SPECIES;
import static dev.tailbound.proofs.internal.lanes.Rows.WIDTH;
import static dev.tailbound.proofs.internal.lanes.Rows.load;

import dev.tailbound.qual.Dual;
import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;

/**
 * One-sided Jacobi rotations of a matrix with no more rows than columns, in every lane. They leave
 * σ_i·v_iᵀ in row i. A lane that is done turns by no angle while it waits for the others.
 */
final class LaneSvd {
  /** Convergence is quadratic, and takes about ten sweeps at any size. */
  private static final int MOST_SWEEPS = 100;

  /** The matrix, to be filled before each decomposition with entries of a norm in 1e±50. */
  final double[] matrix;

  /** Row i becomes u_iᵀ. It is empty if only the values are wanted. */
  final double[] left;

  /** The singular values, in no particular order. */
  final double @Dual [] values;

  private final int rows;
  private final int columns;
  private final double rightAngle;
  private final double[] total = Rows.of(1);
  private final double[] first = Rows.of(1);
  private final double[] second = Rows.of(1);
  private final double[] product = Rows.of(1);
  private final double[] cosine = Rows.of(1);
  private final double[] sine = Rows.of(1);
  private final double[] turned = Rows.of(1);

  /** Leaves two rows alone once the cosine between them is at most {@code rightAngle}. */
  LaneSvd(int rows, int columns, boolean keepsVectors, double rightAngle) {
    this.rightAngle = rightAngle;
    this.rows = rows;
    this.columns = columns;
    this.matrix = Rows.of(rows * columns);
    this.left = Rows.of(keepsVectors ? rows * rows : 0);
    this.values = Rows.of(rows);
  }

  void add(Passes passes) {
    Passes sweep = new Passes();
    for (int i = 0; i < rows; i++) {
      for (int j = i + 1; j < rows; j++) {
        addPair(sweep, i, j);
      }
    }
    passes.add(() -> Rows.dot(total, matrix, matrix));
    passes.add(() -> Rows.confine(total, 1e-100, 1e100));
    passes.add(() -> converge(sweep));
    passes.add(this::measureRows);
  }

  private void addPair(Passes sweep, int i, int j) {
    Passes turn = new Passes();
    turn.add(this::findAngles);
    turn.add(() -> rotate(matrix, i, j, columns));
    if (left.length > 0) {
      turn.add(() -> rotate(left, i, j, rows));
    }
    sweep.add(() -> measurePair(i, j));
    sweep.add(this::forgetRightAngles);
    sweep.add(
        () -> {
          if (any(product)) {
            turn.run();
          }
        });
  }

  private void converge(Passes sweep) {
    Arrays.fill(left, 0);
    for (int at = 0; at < left.length; at += (rows + 1) * WIDTH) {
      Arrays.fill(left, at, at + WIDTH, 1);
    }
    int sweeps = 0;
    do {
      Arrays.fill(turned, 0);
      sweep.run();
    } while (any(turned) && ++sweeps < MOST_SWEEPS);
    for (int lane = 0; lane < WIDTH; lane++) {
      total[lane] = turned[lane] > 0 ? Double.NaN : total[lane];
    }
  }

  private static boolean any(double[] row) {
    for (double entry : row) {
      if (Math.abs(entry) > 0) {
        return true;
      }
    }
    return false;
  }

  private void measurePair(int i, int j) {
    double[] a = matrix;
    int apart = (j - i) * columns * WIDTH;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector xx = DoubleVector.zero(SPECIES);
      DoubleVector yy = DoubleVector.zero(SPECIES);
      DoubleVector xy = DoubleVector.zero(SPECIES);
      for (int at = i * columns * WIDTH + lane, end = at + columns * WIDTH;
          at != end;
          at += WIDTH) {
        DoubleVector x = load(a, at);
        DoubleVector y = load(a, at + apart);
        xx = x.fma(x, xx);
        yy = y.fma(y, yy);
        xy = x.fma(y, xy);
      }
      xx.intoArray(first, lane);
      yy.intoArray(second, lane);
      xy.intoArray(product, lane);
    }
  }

  /** Clears the product of rows that need no turning, by the two rules of the shipped norm. */
  private void forgetRightAngles() {
    DoubleVector zero = DoubleVector.zero(SPECIES);
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector xx = load(first, lane);
      DoubleVector yy = load(second, lane);
      DoubleVector xy = load(product, lane);
      DoubleVector negligible = load(total, lane).mul(0x1p-120);
      DoubleVector kept = zero.blend(xy, xx.mul(yy).mul(rightAngle * rightAngle).lt(xy.mul(xy)));
      kept = zero.blend(zero.blend(kept, negligible.lt(xx)), negligible.lt(yy));
      kept.intoArray(product, lane);
      kept.abs().add(load(turned, lane)).intoArray(turned, lane);
    }
  }

  private void findAngles() {
    DoubleVector one = DoubleVector.broadcast(SPECIES, 1.0);
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector gap = load(second, lane).sub(load(first, lane));
      DoubleVector twice = load(product, lane).mul(2.0);
      // The smallest double keeps 0/0 from a lane that is done.
      DoubleVector below =
          gap.abs().add(gap.fma(gap, twice.mul(twice)).sqrt()).add(Double.MIN_NORMAL);
      DoubleVector tangent = twice.blend(twice.neg(), gap.lt(0)).div(below);
      DoubleVector c = one.div(tangent.fma(tangent, one).sqrt());
      c.intoArray(cosine, lane);
      c.mul(tangent).intoArray(sine, lane);
    }
  }

  private void rotate(double[] a, int i, int j, int length) {
    int apart = (j - i) * length * WIDTH;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector c = load(cosine, lane);
      DoubleVector s = load(sine, lane);
      for (int at = i * length * WIDTH + lane, end = at + length * WIDTH; at != end; at += WIDTH) {
        DoubleVector x = load(a, at);
        DoubleVector y = load(a, at + apart);
        x.mul(c).sub(y.mul(s)).intoArray(a, at);
        x.fma(s, y.mul(c)).intoArray(a, at + apart);
      }
    }
  }

  private void measureRows() {
    for (int i = 0; i < rows; i++) {
      for (int lane = 0; lane < WIDTH; lane += LANES) {
        // Zero, or NaN in a lane that was out of range or did not converge.
        DoubleVector squares = load(total, lane).mul(0.0);
        for (int k = i * columns; k < (i + 1) * columns; k++) {
          DoubleVector x = load(matrix, k * WIDTH + lane);
          squares = x.fma(x, squares);
        }
        squares.sqrt().intoArray(values, i * WIDTH + lane);
      }
    }
  }

  /** Sets out to the values, with 0 for those that rounding could have left in a null space. */
  void significantValues(double @Dual [] out) {
    double roundoff = 4 * 0x1p-53 + columns * 0x1p-52;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector noise = load(total, lane).sqrt().mul(roundoff);
      for (int at = lane; at < out.length; at += WIDTH) {
        DoubleVector value = load(values, at);
        value.blend(0, value.compare(VectorOperators.LE, noise)).intoArray(out, at);
      }
    }
  }

  /** Makes weight_i·v_iᵀ of row i. A weight must be 0 where its σ is. */
  void weighRows(double[] weights) {
    for (int at = 0; at < values.length; at += LANES) {
      DoubleVector factor = load(weights, at).div(load(values, at).add(Double.MIN_NORMAL));
      int start = at / WIDTH * columns * WIDTH + at % WIDTH;
      for (int k = 0; k < columns; k++) {
        load(matrix, start + k * WIDTH).mul(factor).intoArray(matrix, start + k * WIDTH);
      }
    }
  }
}
