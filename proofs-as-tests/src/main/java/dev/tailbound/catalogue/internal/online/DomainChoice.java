package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.Domain;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.convex.StartedDomain;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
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

  /** Returns the same shape, so many times as large. */
  DomainChoice scaled(double factor) {
    return new DomainChoice(region, factor * radius, dimension, offset, single);
  }

  <V> Domain<V> in(Space<V> space) {
    return switch (region) {
      case BALL -> Domain.<V>ball(space, radius);
      case BOX, FLAT_BOX -> Domain.<V>box(space, space.of(corner(-1)), space.of(corner(1)));
      case WHOLE -> Domain.<V>whole(space);
    };
  }

  private <V> StartedDomain<V> region(Space<V> space) {
    Domain<V> domain = this.<V>in(space);
    @Primal V start = space.of(Vectors.times(offset, corner(1)));
    domain.project(start);
    return new StartedDomain<V>(domain, space.toDoubles(start));
  }

  // The rest is the geometry in plain arithmetic, to judge the shipped domain by.

  double @Primal [] start() {
    return nearest(Vectors.times(offset, corner(1)));
  }

  /** Takes a bounded domain. */
  double diameter() {
    return region == Region.BALL ? 2 * radius : Vectors.distance(corner(-1), corner(1));
  }

  /** Returns Π(w). */
  double @Primal [] nearest(double @Primal [] w) {
    if (region == Region.BALL || region == Region.WHOLE) {
      double limit = region == Region.BALL ? radius : Double.POSITIVE_INFINITY;
      return Vectors.times(1, Vectors.clip(new PlainNorm(2), Vectors.times(1, w), limit));
    }
    double @Primal [] nearest = Vectors.zeros(dimension);
    for (int i = 0; i < dimension; i++) {
      nearest[i] = Math.max(side(i, -1), Math.min(side(i, 1), w[i]));
    }
    return nearest;
  }

  /** Returns the minimiser of ⟨g, ·⟩ on a bounded domain that is nearest to w. */
  double @Primal [] minimiser(double @Dual [] g, double @Primal [] w) {
    if (region == Region.BALL) {
      return Vectors.norm(g) == 0 ? w : Vectors.times(-radius / Vectors.norm(g), g);
    }
    double @Primal [] minimiser = Vectors.zeros(dimension);
    for (int i = 0; i < dimension; i++) {
      minimiser[i] = g[i] == 0 ? w[i] : side(i, -g[i]);
    }
    return minimiser;
  }

  private double @Primal [] corner(double sign) {
    double @Primal [] corner = Vectors.zeros(dimension);
    for (int i = 0; i < dimension; i++) {
      corner[i] = side(i, sign);
    }
    return corner;
  }

  private double side(int index, double sign) {
    return flat() && index == dimension - 1 ? 0 : sign > 0 ? radius : -radius / (index + 1);
  }
}
