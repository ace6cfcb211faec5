package dev.tailbound.proofs.internal.problem;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Curve;
import dev.tailbound.proofs.Objective;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * F(w) = φ(⟨c, w⟩). Its k-th derivative is bounded by sup|φ^(k)|·‖c‖_*^k, with equality on d(c).
 */
public final class Ridge implements Objective {
  private final Curve curve;
  private final double @Dual [] c;
  private final Norm<double[]> norm;
  private final Space<double[]> space;
  private final double size;

  public Ridge(Curve curve, double @Dual [] c, Norm<double[]> norm) {
    this.curve = curve;
    this.c = c.clone();
    this.norm = norm;
    this.space = norm.space();
    this.size = Require.positive("the norm of the ridge's direction", norm.dual(c));
  }

  @Override
  public int dimension() {
    return c.length;
  }

  @Override
  public Norm<double[]> norm() {
    return norm;
  }

  @Override
  public double value(double @Primal [] w) {
    return curve.value(space.pair(c, w));
  }

  @Override
  public void gradient(double @Primal [] w, double @Dual [] out) {
    space.setDual(out, curve.slope(space.pair(c, w)), c);
  }

  @Override
  public double gradientLipschitz() {
    return curve.bound(2) * size * size;
  }

  @Override
  public double hessianLipschitz() {
    return curve.bound(3) * size * size * size;
  }

  @Override
  public double gradientBound() {
    return curve.bound(1) * size;
  }

  @Override
  public double infimum() {
    return curve.infimum();
  }
}
