package dev.tailbound.proofs.internal.problem;

import dev.tailbound.core.Norm;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Curve;
import dev.tailbound.proofs.Objective;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;
import java.util.Arrays;

/** F(w) = Σ φ(w_i). The constants are right for l_a norms only. */
public final class Separable implements Objective {
  private final Curve curve;
  private final int dimension;
  private final Norm<double[]> norm;
  private final double dualOfOnes;

  /** The largest ‖h‖_q/‖h‖_a, which is 1 unless a &gt; 2. */
  private final double distortion;

  public Separable(Curve curve, int dimension, Norm<double[]> norm) {
    Require.atLeast("the dimension", dimension, 1);
    this.curve = curve;
    this.dimension = dimension;
    this.norm = norm;
    double @Fresh [] ones = new double @Fresh [dimension];
    Arrays.fill(ones, 1);
    this.dualOfOnes = norm.dual(ones);
    this.distortion = Math.max(1, dualOfOnes / norm.primal(ones));
  }

  public Curve curve() {
    return curve;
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
  public double value(double @Primal [] w) {
    double sum = 0;
    for (double entry : w) {
      sum += curve.value(entry);
    }
    return sum;
  }

  @Override
  public void gradient(double @Primal [] w, double @Dual [] out) {
    for (int i = 0; i < dimension; i++) {
      out[i] = curve.slope(w[i]);
    }
  }

  @Override
  public double gradientLipschitz() {
    return curve.bound(2) * distortion;
  }

  @Override
  public double hessianLipschitz() {
    return curve.bound(3) * distortion;
  }

  @Override
  public double gradientBound() {
    return curve.bound(1) * dualOfOnes;
  }

  @Override
  public double infimum() {
    return dimension * curve.infimum();
  }
}
