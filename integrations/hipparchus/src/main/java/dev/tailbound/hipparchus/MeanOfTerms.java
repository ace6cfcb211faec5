package dev.tailbound.hipparchus;

import dev.tailbound.core.Norm;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Objective;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.List;
import java.util.random.RandomGenerator;
import org.hipparchus.analysis.differentiation.DSFactory;
import org.hipparchus.analysis.differentiation.DerivativeStructure;
import org.hipparchus.analysis.differentiation.MultivariateDifferentiableFunction;

/** The mean of differentiable functions, with the constants that its user declares. */
final class MeanOfTerms implements Objective {
  private final List<MultivariateDifferentiableFunction> terms;
  private final int dimension;
  private final Norm<double[]> norm;
  private final double gradientLipschitz;
  private final double infimum;
  private final DSFactory factory;

  MeanOfTerms(
      List<? extends MultivariateDifferentiableFunction> terms,
      int dimension,
      Norm<double[]> norm,
      double gradientLipschitz,
      double infimum) {
    Require.atLeast("the number of terms", terms.size(), 1);
    Require.atLeast("the dimension", dimension, 1);
    this.terms = List.<MultivariateDifferentiableFunction>copyOf(terms);
    this.dimension = dimension;
    this.norm = norm;
    this.gradientLipschitz = Require.nonNegative("L", gradientLipschitz);
    this.infimum = Require.finite("the infimum", infimum);
    this.factory = new DSFactory(dimension, 1);
  }

  @Override
  public double value(double @Primal [] w) {
    double sum = 0;
    for (MultivariateDifferentiableFunction term : terms) {
      sum += term.value(w.clone());
    }
    return sum / terms.size();
  }

  @Override
  public void gradient(double @Primal [] w, double @Dual [] out) {
    meanGradient(terms, w, out);
  }

  void sample(RandomGenerator random, double @Primal [] w, double @Dual [] out) {
    meanGradient(List.of(terms.get(random.nextInt(terms.size()))), w, out);
  }

  private void meanGradient(
      List<MultivariateDifferentiableFunction> some, double @Primal [] w, double @Dual [] out) {
    Require.that(w.length == dimension, "the length of the point", w.length, "" + dimension);
    DerivativeStructure[] point = new DerivativeStructure[dimension];
    for (int i = 0; i < dimension; i++) {
      point[i] = factory.variable(i, w[i]);
    }
    DerivativeStructure sum = factory.constant(0);
    for (MultivariateDifferentiableFunction term : some) {
      sum = sum.add(term.value(point.clone()));
    }
    // At order 1, the value comes first and then the partial derivatives in order.
    double[] derivatives = sum.getAllDerivatives();
    for (int i = 0; i < dimension; i++) {
      out[i] = derivatives[i + 1] / some.size();
    }
  }

  @Override
  public int dimension() {
    return dimension;
  }

  @Override
  public Norm<double[]> norm() {
    return norm;
  }

  @Override
  public double gradientLipschitz() {
    return gradientLipschitz;
  }

  @Override
  public double infimum() {
    return infimum;
  }

  @Override
  public long roundings() {
    return Objective.super.roundings() + terms.size();
  }
}
