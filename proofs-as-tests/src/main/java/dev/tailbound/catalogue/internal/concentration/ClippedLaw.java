package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.TruncatedSum;
import dev.tailbound.core.Norm;
import dev.tailbound.proofs.Reals;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** A random vector, a moment and a clip level: one term of a truncated sum. */
record ClippedLaw(VectorLaw law, double moment, double tau) {
  static Arbitrary<ClippedLaw> arbitrary() {
    Arbitrary<VectorLaw> laws = VectorLaw.arbitrary(VectorAdversary.allSmoothExponents(), 6);
    return Combinators.combine(laws, moments(), Reals.magnitudes(-4, 8))
        .<ClippedLaw>as(ClippedLaw::new);
  }

  static Arbitrary<Double> moments() {
    return Arbitraries.<Double>oneOf(Arbitraries.<Double>of(2.0, 1.5), Reals.between(1.01, 2));
  }

  /** Returns the library's bounds for this one term, with the least G that is valid. */
  TruncatedSum term(Norm<double[]> norm) {
    return TruncatedSum.of(norm.dualSmoothness().orElseThrow(), moment, tau)
        .plus(1, Math.pow(law.moment(norm, moment), 1 / moment));
  }
}
