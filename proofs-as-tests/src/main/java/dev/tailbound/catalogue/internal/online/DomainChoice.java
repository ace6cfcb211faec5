package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.Domain;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.convex.StartedDomain;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Primal;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A generated domain and starting point.
 *
 * @param offset how far from the origin the start is before projection, in radii
 * @param single whether the learner works in floats
 */
record DomainChoice(Region region, double radius, int dimension, double offset, boolean single) {
  enum Region {
    BALL,
    /** The box with the sides [−r/i, r], for i = 1, 2, …. */
    BOX,
    /** That box with its last coordinate held at zero. */
    FLAT_BOX,
    WHOLE
  }

  static DomainChoice interval(double offset) {
    return new DomainChoice(Region.BALL, 1, 1, offset, false);
  }

  static Arbitrary<DomainChoice> arbitrary(boolean bounded) {
    List<Region> regions = List.of(Region.values()).subList(0, bounded ? 3 : 4);
    return Combinators.combine(
            Arbitraries.<Region>of(regions),
            Reals.magnitudes(-6, 6),
            Arbitraries.<Integer>of(1, 2, 3, 1, 2, 3, 1, 2, 4, 5, 8, 37),
            Arbitraries.<Double>of(0.0, 0.5, 9.0, -9.0),
            Arbitraries.<Boolean>of(false, false, false, true))
        .<DomainChoice>as(DomainChoice::new);
  }

  StartedDomain<?> region(Kernel kernel) {
    return single ? region(Space.floats(kernel)) : region(Space.doubles(kernel));
  }

  boolean flat() {
    return region == Region.FLAT_BOX && dimension > 1;
  }

  private <V> StartedDomain<V> region(Space<V> space) {
    double[] lower = new double[dimension];
    double[] upper = new double[dimension];
    for (int i = 0; i < dimension - (flat() ? 1 : 0); i++) {
      lower[i] = -radius / (i + 1);
      upper[i] = radius;
    }
    Domain<V> domain =
        switch (region) {
          case BALL -> Domain.<V>ball(space, radius);
          case BOX, FLAT_BOX -> Domain.<V>box(space, space.of(lower), space.of(upper));
          case WHOLE -> Domain.<V>whole(space);
        };
    @Primal V start = space.of(Vectors.times(offset, upper));
    domain.project(start);
    return new StartedDomain<V>(domain, space.toDoubles(start));
  }
}
