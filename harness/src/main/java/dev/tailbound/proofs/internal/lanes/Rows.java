package dev.tailbound.proofs.internal.lanes;

import dev.tailbound.qual.Dual;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** Loops on arrays that hold entry i of every lane's vector in their row i. */
final class Rows {
  static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
  static final int LANES = SPECIES.length();

  /** Two or more vectors, so that one's chain of divisions hides behind another's. */
  static final int WIDTH = Math.max(16, 2 * LANES);

  private Rows() {}

  static double @Dual [] of(int rows) {
    return new double @Dual [rows * WIDTH];
  }

  static DoubleVector load(double[] rows, int at) {
    return DoubleVector.fromArray(SPECIES, rows, at);
  }

  /** Sets out = a·x + b·y. */
  static void combine(double[] out, double a, double[] x, double b, double[] y) {
    for (int at = 0; at < out.length; at += LANES) {
      load(x, at).mul(a).add(load(y, at).mul(b)).intoArray(out, at);
    }
  }

  /** Sets out = x·y, entry by entry. */
  static void multiply(double[] out, double[] x, double[] y) {
    for (int at = 0; at < out.length; at += LANES) {
      load(x, at).mul(load(y, at)).intoArray(out, at);
    }
  }

  /** Sets out = x/y, entry by entry. */
  static void divide(double[] out, double[] x, double[] y) {
    for (int at = 0; at < out.length; at += LANES) {
      load(x, at).div(load(y, at)).intoArray(out, at);
    }
  }

  /** Sets out = x, times each lane's factor in the row that begins at {@code row}. */
  static void scale(double[] out, double[] x, double[] factors, int row) {
    for (int at = 0; at < out.length; at += WIDTH) {
      for (int lane = 0; lane < WIDTH; lane += LANES) {
        load(x, at + lane).mul(load(factors, row + lane)).intoArray(out, at + lane);
      }
    }
  }

  /** Sets the one row of sums to ⟨x, y⟩. */
  static void dot(double[] sums, double[] x, double[] y) {
    for (int lane = 0; lane < WIDTH; lane += 2 * LANES) {
      DoubleVector left = DoubleVector.zero(SPECIES);
      DoubleVector right = DoubleVector.zero(SPECIES);
      for (int at = lane; at < x.length; at += WIDTH) {
        left = left.add(load(x, at).mul(load(y, at)));
        right = right.add(load(x, at + LANES).mul(load(y, at + LANES)));
      }
      left.intoArray(sums, lane);
      right.intoArray(sums, lane + LANES);
    }
  }

  /** Makes NaN of every entry outside the range. */
  static void confine(double[] x, double least, double most) {
    for (int at = 0; at < x.length; at += LANES) {
      DoubleVector entry = load(x, at);
      entry
          .blend(Double.NaN, entry.lt(least))
          .blend(Double.NaN, entry.compare(VectorOperators.GT, most))
          .intoArray(x, at);
    }
  }

  /** Transposes a matrix of so many rows, whose every entry is a row of lanes. */
  static void transpose(double[] out, double[] matrix, int rows) {
    int columns = matrix.length / WIDTH / rows;
    for (int i = 0; i < rows; i++) {
      for (int j = 0; j < columns; j++) {
        System.arraycopy(matrix, (i * columns + j) * WIDTH, out, (j * rows + i) * WIDTH, WIDTH);
      }
    }
  }
}
