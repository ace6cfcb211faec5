package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Columns;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A random vector with four values, in the dual of l_a.
 *
 * @param weights proportional to the probabilities
 */
record VectorLaw(double primalExponent, Columns values, List<Double> weights) {
  static final int SIZE = 4;

  /** Returns the law of x with the probability, and otherwise y. */
  static VectorLaw of(double primalExponent, double probability, double[] x, double[] y) {
    return new VectorLaw(
        primalExponent, Columns.of(x, y, y, y), List.of(probability, 1 - probability, 0.0, 0.0));
  }

  /**
   * Returns the law in l_4^4 of ones with one sign flipped, whose norm grows when it is centred.
   */
  static VectorLaw flippedOnes() {
    double[][] values = {{-1, 1, 1, 1}, {1, -1, 1, 1}, {1, 1, -1, 1}, {1, 1, 1, -1}};
    return new VectorLaw(4.0 / 3, Columns.of(values), Collections.<Double>nCopies(SIZE, 1.0));
  }

  static Arbitrary<VectorLaw> arbitrary(Arbitrary<Double> primalExponents, int largestExponent) {
    Arbitrary<Columns> values = Columns.arbitrary(SIZE, Reals.signed(-6, largestExponent));
    Arbitrary<List<Double>> weights = Reals.magnitudes(-8, 0).list().ofSize(SIZE);
    return Combinators.combine(primalExponents, values, weights).<VectorLaw>as(VectorLaw::new);
  }

  Norm<double[]> norm(Kernel kernel) {
    return Norm.lp(Space.doubles(kernel), primalExponent);
  }

  /** Bounds the relative error of a norm, a clip or a mean of these vectors. */
  double rounding() {
    return Rounding.DOUBLE.ofNorm(values.dimension());
  }

  double probability(int index) {
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    return weights.get(index) / total;
  }

  double @Dual [] value(int index) {
    return values.get(index);
  }

  double @Dual [] mean() {
    double @Dual [] mean = new double @Dual [values.dimension()];
    for (int i = 0; i < SIZE; i++) {
      mean = Vectors.gradients(1, mean, probability(i), value(i));
    }
    return mean;
  }

  /** Returns E f(‖X − centre‖). */
  double expect(Norm<double[]> norm, double @Dual [] centre, DoubleUnaryOperator f) {
    double sum = 0;
    for (int i = 0; i < SIZE; i++) {
      sum +=
          probability(i) * f.applyAsDouble(norm.dual(Vectors.gradients(1, value(i), -1, centre)));
    }
    return sum;
  }

  /** Returns E‖X‖^p. */
  double moment(Norm<double[]> norm, double p) {
    return expect(norm, new double @Dual [values.dimension()], size -> Math.pow(size, p));
  }

  /** Returns E‖X − EX‖^p. */
  double centredMoment(Norm<double[]> norm, double p) {
    return expect(norm, mean(), size -> Math.pow(size, p));
  }

  VectorLaw clipped(Norm<double[]> norm, double tau) {
    double[][] clipped = new double[SIZE][];
    for (int i = 0; i < SIZE; i++) {
      double @Dual [] value = value(i);
      norm.clip(value, tau);
      clipped[i] = value;
    }
    return new VectorLaw(primalExponent, Columns.of(clipped), weights);
  }
}
