package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.proofs.internal.generate.Columns;
import dev.tailbound.proofs.internal.generate.Reals;
import dev.tailbound.proofs.internal.problem.BoundedCurve;
import dev.tailbound.proofs.internal.problem.Curve;
import dev.tailbound.proofs.internal.problem.Ridge;
import dev.tailbound.proofs.internal.problem.Separable;
import dev.tailbound.proofs.internal.problem.TwiceDifferentiable;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;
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
            Arbitraries.<Curve>of(BoundedCurve.values()),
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

  TwiceDifferentiable objective() {
    PlainNorm norm = new PlainNorm(primalExponent);
    double @Dual [] c = vectors.get(2);
    return ridge && norm.dual(c) > 0
        ? new Ridge(curve, c, norm)
        : new Separable(curve, vectors.dimension(), norm);
  }

  double @Primal [] point() {
    return vectors.get(0);
  }

  double @Fresh [] second() {
    return vectors.get(1);
  }
}
