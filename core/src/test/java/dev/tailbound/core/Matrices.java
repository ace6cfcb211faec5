package dev.tailbound.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;

/** Matrices to test with, and Hipparchus's decomposition as their oracle. */
final class Matrices {
  /** The last three pass a whole tile of the widest SIMD product on each side. */
  static final List<MatrixShape> SHAPES =
      List.of(
          new MatrixShape(1, 1),
          new MatrixShape(1, 5),
          new MatrixShape(5, 1),
          new MatrixShape(2, 2),
          new MatrixShape(3, 7),
          new MatrixShape(7, 3),
          new MatrixShape(18, 18),
          new MatrixShape(17, 35),
          new MatrixShape(35, 17));

  /** A matrix whose singular values are 1, 1/2, …, 1/rank, and then 0. */
  @SuppressWarnings("ArrayRecordComponent") // Samples are read, and never compared.
  record Sample(MatrixShape shape, int rank, double[] entries) {
    <V> V scaled(Space<V> space, double scale) {
      return space.of(Arrays.stream(entries).map(x -> x * scale).toArray());
    }

    @Override
    public String toString() {
      return shape + " of rank " + rank;
    }
  }

  private Matrices() {}

  /** Returns each shape with rank 1, half its rank and full rank. */
  static List<Sample> samples() {
    Random random = new Random(1);
    List<Sample> samples = new ArrayList<>();
    for (MatrixShape shape : SHAPES) {
      int k = shape.smallerSide();
      for (int rank : IntStream.of(1, (k + 1) / 2, k).distinct().toArray()) {
        double[] values = new double[k];
        Arrays.setAll(values, i -> i < rank ? 1.0 / (i + 1) : 0);
        samples.add(new Sample(shape, rank, withValues(shape, values, random)));
      }
    }
    return samples;
  }

  static double[] withValues(MatrixShape shape, double[] values, Random random) {
    double[] gaussian = Spaces.gaussian(Space.doubles(), shape.size(), 1, random);
    return mapValues(shape, gaussian, unused -> values);
  }

  /** Returns sizes whose squares overflow, underflow, and do neither. */
  static double[] scales(Space<?> space) {
    return Spaces.isFloat(space) ? new double[] {1, 1e25, 1e-25} : new double[] {1, 1e200, 1e-200};
  }

  /** Returns the singular values, largest first. */
  static double[] values(MatrixShape shape, double[] entries) {
    return decompose(shape, entries).getSingularValues();
  }

  /** Returns U·diag(map(σ))·Vᵀ. */
  static double[] mapValues(MatrixShape shape, double[] entries, UnaryOperator<double[]> map) {
    SingularValueDecomposition svd = decompose(shape, entries);
    RealMatrix middle = MatrixUtils.createRealDiagonalMatrix(map.apply(svd.getSingularValues()));
    double[][] rows = svd.getU().multiply(middle).multiply(svd.getVT()).getData();
    return Arrays.stream(rows).flatMapToDouble(Arrays::stream).toArray();
  }

  static double lp(double[] values, double exponent) {
    return Double.isInfinite(exponent)
        ? Arrays.stream(values).max().orElseThrow()
        : Math.pow(Arrays.stream(values).map(x -> Math.pow(x, exponent)).sum(), 1 / exponent);
  }

  /** Returns how far a rounding in each iteration can grow, if each has at most this slope. */
  static double growth(double slope, int iterations) {
    return (Math.pow(slope, iterations + 1) - 1) / (slope - 1);
  }

  static <V> double[] direction(Norm<V> norm, V g) {
    V out = norm.space().zeros(norm.space().dimension(g));
    norm.direction(g, out);
    return norm.space().toDoubles(out);
  }

  private static SingularValueDecomposition decompose(MatrixShape shape, double[] entries) {
    double[][] rows = new double[shape.rows()][];
    Arrays.setAll(
        rows, i -> Arrays.copyOfRange(entries, i * shape.columns(), (i + 1) * shape.columns()));
    return new SingularValueDecomposition(MatrixUtils.createRealMatrix(rows));
  }
}
