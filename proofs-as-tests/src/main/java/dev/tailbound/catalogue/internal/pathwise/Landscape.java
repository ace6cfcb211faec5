package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.proofs.Columns;
import dev.tailbound.proofs.Curve;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Shape;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A generated objective with two points on it.
 *
 * @param ridge whether F(w) = φ(⟨c, w⟩), and not Σ φ(w_i)
 * @param vectors a point, a second vector whose meaning is the claim's, and c
 */
public record Landscape(Curve curve, boolean ridge, double primalExponent, Columns vectors) {
  static Arbitrary<Landscape> arbitrary() {
    return Combinators.combine(
            Arbitraries.<Curve>of(Shape.values()),
            Arbitraries.<Boolean>of(false, true),
            Reals.primalExponents(),
            Columns.arbitrary(3, Reals.signed(-6, 1)))
        .<Landscape>as(Landscape::new);
  }

  /** Returns φ on the line. */
  static Landscape line(Curve curve, double point, double second) {
    return new Landscape(
        curve, false, 2, Columns.of(new double[] {point}, new double[] {second}, new double[] {1}));
  }

  Objective objective() {
    PlainNorm norm = new PlainNorm(primalExponent);
    return isRidge()
        ? Objective.ridge(curve, vectors.get(2), norm)
        : Objective.separable(curve, vectors.dimension(), norm);
  }

  private boolean isRidge() {
    return ridge && Vectors.norm(vectors.get(2)) > 0;
  }

  /** Returns ∇²F·h at the point. */
  double @Dual [] hessianTimes(double @Primal [] h) {
    double @Primal [] w = point();
    double @Dual [] product = vectors.get(2);
    if (isRidge()) {
      return Vectors.times(
          curve.curvature(Vectors.pair(product, w)) * Vectors.pair(product, h), product);
    }
    Arrays.setAll(product, i -> curve.curvature(w[i]) * h[i]);
    return product;
  }

  double @Primal [] point() {
    return vectors.get(0);
  }

  double @Fresh [] second() {
    return vectors.get(1);
  }
}
