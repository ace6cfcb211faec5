package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.NewtonSchulz;
import dev.tailbound.proofs.reference.Vectors;
import java.util.Arrays;

/** A Newton-Schulz iteration as its equations read: X ← c₁·X + (c₃·A + c₅·A²)·X, with A = X·Xᵀ. */
public record Quintic(double c1, double c3, double c5, int iterations) {
  public static Quintic of(NewtonSchulz iteration) {
    double[] c = iteration.coefficients();
    return new Quintic(c[0], c[1], c[2], iteration.iterations());
  }

  /** Takes a matrix that is already divided by its norm. Every operation is jittered. */
  double[] apply(double[] matrix, MatrixShape shape, Jitter jitter) {
    boolean tall = shape.rows() > shape.columns();
    int k = shape.smallerSide();
    int n = shape.size() / k;
    double[] x = jitter.stored(tall ? transposed(matrix, n, k) : matrix, 0);
    double first = jitter.constant(c1);
    double third = jitter.constant(c3);
    double fifth = jitter.constant(c5);
    for (int step = 0; step < iterations; step++) {
      double[] gram = jitter.summed(product(x, transposed(x, k, n), k, n, k), n);
      double[] square = jitter.summed(product(gram, gram, k, k, k), k);
      double[] factor = sum(third, gram, fifth, square, jitter);
      x = sum(first, x, 1, jitter.summed(product(factor, x, k, k, n), k), jitter);
    }
    return tall ? transposed(x, k, n) : x;
  }

  private static double[] sum(double a, double[] x, double b, double[] y, Jitter jitter) {
    double[] ax = jitter.stored(Vectors.times(a, x), 0);
    double[] by = b == 1 ? y : jitter.stored(Vectors.times(b, y), 0);
    return jitter.stored(Vectors.points(1, Sides.any(ax), 1, Sides.any(by)), 0);
  }

  private static double[] product(double[] left, double[] right, int rows, int inner, int columns) {
    // Rows of their own let the compiler use vector instructions.
    double[][] rightRows = new double[inner][];
    Arrays.setAll(rightRows, j -> Arrays.copyOfRange(right, j * columns, (j + 1) * columns));
    double[] product = new double[rows * columns];
    double[] row = new double[columns];
    for (int i = 0; i < rows; i++) {
      Arrays.fill(row, 0);
      for (int j = 0; j < inner; j++) {
        double weight = left[i * inner + j];
        double[] other = rightRows[j];
        for (int c = 0; c < columns; c++) {
          row[c] += weight * other[c];
        }
      }
      System.arraycopy(row, 0, product, i * columns, columns);
    }
    return product;
  }

  private static double[] transposed(double[] matrix, int rows, int columns) {
    double[] transposed = new double[matrix.length];
    Arrays.setAll(transposed, i -> matrix[(i % rows) * columns + i / rows]);
    return transposed;
  }
}
