package dev.tailbound.proofs.internal.problem;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Objective;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;

/** See {@link Objective#quadratic}. */
public final class Quadratic implements Objective {
  private final double[] curvatures;
  private final Norm<double[]> norm = Norm.euclidean(Space.doubles());

  public Quadratic(double[] curvatures) {
    Require.atLeast("the number of curvatures", curvatures.length, 1);
    this.curvatures =
        Arrays.stream(curvatures).map(each -> Require.nonNegative("a curvature", each)).toArray();
  }

  @Override
  public int dimension() {
    return curvatures.length;
  }

  @Override
  public Norm<double[]> norm() {
    return norm;
  }

  @Override
  public double value(double @Primal [] w) {
    double sum = 0;
    for (int i = 0; i < curvatures.length; i++) {
      sum += curvatures[i] * w[i] * w[i] / 2;
    }
    return sum;
  }

  @Override
  public void gradient(double @Primal [] w, double @Dual [] out) {
    for (int i = 0; i < curvatures.length; i++) {
      out[i] = curvatures[i] * w[i];
    }
  }

  @Override
  public double gradientLipschitz() {
    return Arrays.stream(curvatures).max().orElseThrow();
  }

  @Override
  public double hessianLipschitz() {
    return 0;
  }

  @Override
  public double infimum() {
    return 0;
  }
}
