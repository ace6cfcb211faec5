package dev.tailbound.catalogue.internal.matrix;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Reals;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A precision, and a place in its range.
 *
 * @param magnitude from −1 to 1, for scales from about 1e−290 to 1e290, or 1e±20 in float
 */
record Magnified(boolean single, double magnitude) {
  static final Magnified PLAIN = new Magnified(false, 0);

  static Arbitrary<Magnified> arbitrary() {
    return Combinators.combine(
            Arbitraries.<Boolean>of(false, true),
            Arbitraries.<Double>oneOf(Arbitraries.<Double>just(0.0), Reals.between(-1, 1)))
        .<Magnified>as(Magnified::new);
  }

  Space<?> space(Kernel kernel) {
    return single ? Space.floats(kernel) : Space.doubles(kernel);
  }

  /** Returns a power of two, which scales without rounding. */
  double scale() {
    return Math.scalb(1.0, (int) (magnitude * (single ? 66 : 960)));
  }
}
