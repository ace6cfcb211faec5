package dev.tailbound.proofs.internal.problem;

import dev.tailbound.core.Norm;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Curve;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.internal.lanes.NormLayout;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;

/** F(w) = Σ φ(w_i). Its k-th derivative along h is at most sup|φ^(k)|·Σ|h_i|^k. */
public final class Separable implements Objective {
  private final Curve curve;
  private final int dimension;
  private final Norm<double[]> norm;

  /** The largest Σ|h_i|^k over ‖h‖ ≤ 1, for k = 1, 2, 3. */
  private final double[] powerSums = new double[3];

  private final Optional<NormLayout> layout;

  /** Takes what the norm is made of, if that is known. */
  public Separable(Curve curve, int dimension, Norm<double[]> norm, Optional<NormLayout> layout) {
    Require.atLeast("the dimension", dimension, 1);
    this.curve = curve;
    this.dimension = dimension;
    this.norm = norm;
    this.layout = layout;
    double @Fresh [] ones = new double @Fresh [dimension];
    Arrays.fill(ones, 1);
    double dualOfOnes = norm.dual(ones);
    for (int k = 1; k <= 3; k++) {
      OptionalDouble radius = norm.lpRadius(k, dimension);
      powerSums[k - 1] =
          radius.isPresent()
              ? Math.pow(radius.getAsDouble(), k)
              : k == 1 ? dualOfOnes : Math.max(1, dualOfOnes / norm.primal(ones));
    }
    // In l_a the two are one number, and the keys of stored campaigns depend on its last bit.
    if (Math.abs(powerSums[0] - dualOfOnes) <= Rounding.DOUBLE.ofNorm(dimension) * dualOfOnes) {
      powerSums[0] = dualOfOnes;
    }
  }

  public Optional<NormLayout> layout() {
    return layout;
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
    return curve.bound(2) * powerSums[1];
  }

  @Override
  public double hessianLipschitz() {
    return curve.bound(3) * powerSums[2];
  }

  @Override
  public double gradientBound() {
    return curve.bound(1) * powerSums[0];
  }

  @Override
  public double euclideanGradientBound() {
    return curve.bound(1) * Math.sqrt(dimension);
  }

  @Override
  public double infimum() {
    return dimension * curve.infimum();
  }
}
