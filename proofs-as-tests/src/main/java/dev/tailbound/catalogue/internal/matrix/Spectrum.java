package dev.tailbound.catalogue.internal.matrix;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Fresh;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A matrix U·diag(σ)·Vᵀ whose factors are known, so that no decomposition is trusted.
 *
 * @param values σ, of which missing ones are 0 and extra ones are dropped
 * @param turn picks U and V; 0 gives the identity for both
 */
record Spectrum(MatrixShape shape, List<Double> values, int turn) {
  /** Includes wide, tall, zero and rank-deficient matrices, and ties. */
  static Arbitrary<Spectrum> arbitrary(int longestSide) {
    return shapes(longestSide).<Spectrum>flatMap(Spectrum::of);
  }

  static Arbitrary<MatrixShape> shapes(int longestSide) {
    return Combinators.combine(Reals.integers(1, longestSide), Reals.integers(1, longestSide))
        .<MatrixShape>as(MatrixShape::new);
  }

  static Arbitrary<Spectrum> of(MatrixShape shape) {
    Arbitrary<Double> value =
        Arbitraries.<Double>oneOf(
            Arbitraries.<Double>just(1.0), Reals.magnitudes(-1, 1), Reals.magnitudes(-12, 0));
    return Combinators.combine(
            value.list().ofMaxSize(shape.smallerSide() + 1), Reals.integers(0, 999))
        .<Spectrum>as((values, turn) -> new Spectrum(shape, values, turn));
  }

  static Spectrum diagonal(Double... values) {
    return new Spectrum(new MatrixShape(values.length, values.length), List.of(values), 0);
  }

  double @Fresh [] sigma() {
    double @Fresh [] sigma = Vectors.zeros(shape.smallerSide());
    for (int i = 0; i < Math.min(sigma.length, values.size()); i++) {
      sigma[i] = values.get(i);
    }
    return sigma;
  }

  double @Fresh [] matrix() {
    return with(sigma());
  }

  /** Returns the matrix with these factors and other singular values, by rows. */
  double @Fresh [] with(double[] sigma) {
    int columns = shape.columns();
    double @Fresh [] x = Vectors.zeros(shape.size());
    for (int i = 0; i < sigma.length; i++) {
      x[i * columns + i] = sigma[i];
    }
    SplittableRandom angles = new SplittableRandom(turn);
    for (int i = 1; turn > 0 && i < shape.rows(); i++) {
      rotate(x, (i - 1) * columns, columns, 1, columns, angles.nextDouble(7));
    }
    for (int j = 1; turn > 0 && j < columns; j++) {
      rotate(x, j - 1, 1, columns, shape.rows(), angles.nextDouble(7));
    }
    return x;
  }

  /** Rotates a line of so many entries with the one that lies an offset further on. */
  private static void rotate(
      double[] x, int first, int offset, int stride, int count, double angle) {
    for (int k = 0; k < count; k++) {
      int i = first + k * stride;
      double a = x[i];
      double b = x[i + offset];
      x[i] = Math.cos(angle) * a - Math.sin(angle) * b;
      x[i + offset] = Math.sin(angle) * a + Math.cos(angle) * b;
    }
  }
}
