package dev.tailbound.core.internal;

import java.util.Arrays;

/**
 * The singular value decomposition of a matrix with no more rows than columns, by one-sided Jacobi
 * rotations. They turn pairs of rows until all are orthogonal, when row i is σ_i·v_iᵀ. Unlike a
 * method that forms X·Xᵀ, this loses no small singular value. It allocates only when made.
 */
final class JacobiSvd {
  /** Convergence is quadratic, and takes about ten sweeps at any size. */
  private static final int MOST_SWEEPS = 100;

  private final Sweeps<double[]> sweeps;
  private final double[][] rows;

  /** Row i becomes u_iᵀ. Each is empty if only the values are wanted. */
  private final double[][] left;

  private final double[] squares;

  JacobiSvd(Sweeps<double[]> sweeps, int rows, int columns, boolean keepsVectors) {
    this.sweeps = sweeps;
    this.rows = new double[rows][columns];
    this.left = new double[rows][keepsVectors ? rows : 0];
    this.squares = new double[rows];
  }

  /** Lends a row, to be filled with entries of a size whose squares stay in range. */
  double[] row(int i) {
    return rows[i];
  }

  /** Decomposes the rows, and writes the singular values in no particular order. */
  void decompose(double[] values) {
    for (int i = 0; i < left.length; i++) {
      for (int j = 0; j < left[i].length; j++) {
        left[i][j] = i == j ? 1 : 0;
      }
    }
    for (int sweep = 1; turnEveryPair(); sweep++) {
      if (sweep == MOST_SWEEPS) {
        throw new ArithmeticException("a singular value decomposition did not converge");
      }
    }
    for (int i = 0; i < rows.length; i++) {
      values[i] = Math.sqrt(squares[i]);
    }
  }

  /** Sets out to one row of U·diag(weights)·Vᵀ. A weight must be 0 where its σ is. */
  void recompose(int row, double[] weights, double[] out) {
    Arrays.fill(out, 0);
    for (int i = 0; i < rows.length; i++) {
      if (weights[i] != 0) {
        sweeps.addScaled(out, left[i][row] * weights[i] / Math.sqrt(squares[i]), rows[i]);
      }
    }
  }

  /** Returns whether any pair needed turning. */
  private boolean turnEveryPair() {
    double total = 0;
    for (int i = 0; i < rows.length; i++) {
      squares[i] = sweeps.sumSquares(rows[i]);
      total += squares[i];
    }
    // A row this short is what rounding left of a lost rank, and would shrink for ever.
    double negligible = 0x1p-120 * total;
    // A smaller cosine is within the rounding of the product that measures it.
    double rightAngle = (rows[0].length + 8) * 0x1p-53;
    boolean turned = false;
    for (int i = 0; i < rows.length; i++) {
      for (int j = i + 1; j < rows.length; j++) {
        if (squares[i] > negligible && squares[j] > negligible) {
          double product = sweeps.dot(rows[i], rows[j]);
          if (Math.abs(product) > rightAngle * Math.sqrt(squares[i] * squares[j])) {
            turn(i, j, product);
            turned = true;
          }
        }
      }
    }
    return turned;
  }

  private void turn(int i, int j, double product) {
    double cotangent = (squares[j] - squares[i]) / (2 * product);
    double tangent =
        Math.copySign(1, cotangent) / (Math.abs(cotangent) + Math.sqrt(1 + cotangent * cotangent));
    double cosine = 1 / Math.sqrt(1 + tangent * tangent);
    rotate(rows[i], rows[j], cosine, cosine * tangent);
    rotate(left[i], left[j], cosine, cosine * tangent);
    changeSquare(i, -tangent * product);
    changeSquare(j, tangent * product);
  }

  /** Measures the row afresh where the change would cancel its digits. */
  private void changeSquare(int i, double change) {
    squares[i] = change > -squares[i] / 2 ? squares[i] + change : sweeps.sumSquares(rows[i]);
  }

  private static void rotate(double[] x, double[] y, double cosine, double sine) {
    for (int k = 0; k < x.length; k++) {
      double a = x[k];
      double b = y[k];
      x[k] = cosine * a - sine * b;
      y[k] = sine * a + cosine * b;
    }
  }
}
