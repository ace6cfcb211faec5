package dev.tailbound.catalogue.internal.matrix;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Optional;

/**
 * The plane whose dual norm is the l_8 norm of (x, y, x + y). It is (2, 2.106)-smooth, a constant
 * found numerically, but a product of two is less smooth than that.
 *
 * @param overclaims whether it declares the stronger property that it lacks
 */
record PlaneNorm(Space<double[]> space, boolean overclaims) implements Norm<double[]> {
  private static final PlainNorm OF_THREE = new PlainNorm(8 / 7.0);

  /** It is the least l_(8/7) norm of (x − t, y − t, t), which is convex in t. */
  @Override
  public double primal(double @Primal [] w) {
    double high = Math.max(Math.abs(w[0]), Math.abs(w[1]));
    double low = -high;
    for (int i = 0; i < 100; i++) {
      double third = (high - low) / 3;
      if (lifted(w, low + third) < lifted(w, high - third)) {
        high -= third;
      } else {
        low += third;
      }
    }
    return lifted(w, low);
  }

  private double lifted(double @Primal [] w, double t) {
    return OF_THREE.primal(space.of(w[0] - t, w[1] - t, t));
  }

  @Override
  public double dual(double @Dual [] g) {
    return OF_THREE.dual(space.of(g[0], g[1], g[0] + g[1]));
  }

  @Override
  public void direction(double @Dual [] g, double @Primal [] out) {
    double @Primal [] d = Vectors.direction(OF_THREE, space.of(g[0], g[1], g[0] + g[1]));
    out[0] = d[0] + d[2];
    out[1] = d[1] + d[2];
  }

  @Override
  public Optional<Smoothness> dualSmoothness() {
    return Optional.of(new Smoothness(2, 2.106));
  }

  @Override
  public boolean smoothnessSurvivesBlocks() {
    return overclaims;
  }
}
