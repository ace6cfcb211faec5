package dev.tailbound.models.internal.shared;

import java.util.Arrays;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;

/** Upper bounds on the largest eigenvalue of ZᵀZ/n, for a matrix Z of n rows. */
final class GramEigenvalue {
  private static final int WIDEST_GRAM = 128;
  private static final double MOST_GRAM_PRODUCTS = 5e8;

  private GramEigenvalue() {}

  /** Returns the eigenvalue itself, rounded up, for a narrow matrix, and a bound for others. */
  static double largestEigenvalue(SparseRows z) {
    double trace = 0;
    double products = 0;
    for (int i = 0; i < z.rows(); i++) {
      trace += z.squaredNorm(i) / z.rows();
      products += Math.pow(z.end(i) - z.start(i), 2);
    }
    if (trace == 0 || Double.isInfinite(trace)) {
      return trace;
    }
    double bound =
        z.width() <= WIDEST_GRAM && products <= MOST_GRAM_PRODUCTS
            ? fromGram(z, trace)
            : Math.min(trace, largestAbsoluteRowSum(z));
    // Sums of n terms, and then rotations of d² entries, each err in proportion to the trace.
    return bound + 0x1p-52 * trace * (z.rows() + Math.pow(Math.min(z.width(), WIDEST_GRAM), 2));
  }

  private static double fromGram(SparseRows z, double trace) {
    double[][] gram = new double[z.width()][z.width()];
    for (int i = 0; i < z.rows(); i++) {
      for (int k = z.start(i); k < z.end(i); k++) {
        z.addTo(gram[z.column(k)], z.value(k), i);
      }
    }
    RealMatrix scaled = MatrixUtils.createRealMatrix(gram).scalarMultiply(1 / trace / z.rows());
    try {
      double[] eigenvalues = new EigenDecompositionSymmetric(scaled).getEigenvalues();
      return Arrays.stream(eigenvalues).reduce(0, Math::max) * trace;
    } catch (MathIllegalStateException stalledOnZeros) {
      // This always ends. It comes second because stored campaigns rest on the first's last bits.
      return new SingularValueDecomposition(scaled).getNorm() * trace;
    }
  }

  /** Gershgorin's bound for |Z|ᵀ|Z|/n, which takes one pass. */
  private static double largestAbsoluteRowSum(SparseRows z) {
    double[] sums = new double[z.width()];
    double largest = 0;
    for (int i = 0; i < z.rows(); i++) {
      double length = 0;
      for (int k = z.start(i); k < z.end(i); k++) {
        length += Math.abs(z.value(k));
      }
      for (int k = z.start(i); k < z.end(i); k++) {
        sums[z.column(k)] += Math.abs(z.value(k)) * length / z.rows();
        largest = Math.max(largest, sums[z.column(k)]);
      }
    }
    return largest;
  }
}
