package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Space;
import dev.tailbound.core.online.Domain;
import dev.tailbound.proofs.internal.claim.Rounding;
import dev.tailbound.proofs.internal.pathwise.Plain;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** A domain with a starting point, seen in doubles whatever precision the learner has. */
final class Ground<V> {
  final Domain<V> domain;
  final Space<V> space;
  final double @Primal [] start;
  final int dimension;
  final double diameter;

  /** A typical length: the diameter where that is positive and finite. */
  final double size;

  /** Bounds the relative error of a norm, of a projection, and so of one step. */
  final double rounding;

  Ground(Domain<V> domain, double @Primal [] start) {
    this.domain = domain;
    this.space = domain.space();
    this.start = space.toDoubles(space.of(start));
    this.dimension = start.length;
    this.diameter = domain.diameter();
    this.size = diameter > 0 && Double.isFinite(diameter) ? diameter : 1;
    this.rounding = Rounding.of(space).ofNorm(dimension);
  }

  boolean bounded() {
    return Double.isFinite(diameter);
  }

  /** Returns Π(w_1 + length·direction). */
  double @Primal [] towards(double[] direction, double length) {
    @Primal V w = space.of(Plain.points(1, start, 1, Euclid.times(length, direction)));
    domain.project(w);
    return space.toDoubles(w);
  }

  /** Returns a minimiser of ⟨g, ·⟩ on a bounded domain, and a distant point on another. */
  double @Primal [] against(double @Dual [] g) {
    return towards(Euclid.unit(g, g), -0x1p40 * size);
  }

  double @Primal [] anywhere(Dice dice) {
    return towards(dice.direction(dimension), size * dice.fraction());
  }

  /** Returns the gradient as the learner's precision stores it. */
  double @Dual [] rounded(double @Dual [] g) {
    return space.toDoubles(space.of(g));
  }

  void requireInside(String rule, double @Primal [] w, Scrutiny scrutiny) {
    double moved = Double.NaN;
    if (Double.isFinite(Euclid.norm(w))) {
      @Primal V projected = space.of(w);
      domain.project(projected);
      moved = Euclid.distance(w, space.toDoubles(projected));
    }
    scrutiny.equal(rule, moved, 0, rounding * (Euclid.norm(w) + size));
  }
}
