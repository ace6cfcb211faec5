package dev.tailbound.proofs.convex;

import dev.tailbound.core.Space;
import dev.tailbound.core.online.Domain;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** A domain with a starting point, seen in doubles whatever precision the learner has. */
@SuppressWarnings("ArrayRecordComponent") // It is read, and never compared.
public record StartedDomain<V>(Domain<V> domain, double @Primal [] start) {
  public StartedDomain(Domain<V> domain, double @Primal [] start) {
    // In a compact constructor, javac 17 moves the qualifier to the first parameter.
    this.domain = domain;
    this.start = domain.space().toDoubles(domain.space().of(start));
  }

  public Space<V> space() {
    return domain.space();
  }

  public int dimension() {
    return start.length;
  }

  public double diameter() {
    return domain.diameter();
  }

  /** Returns a typical length: the diameter where that is positive and finite. */
  public double size() {
    return diameter() > 0 && bounded() ? diameter() : 1;
  }

  /** Bounds the relative error of a norm, of a projection, and so of one step. */
  public double rounding() {
    return Rounding.of(space()).ofNorm(dimension());
  }

  public boolean bounded() {
    return Double.isFinite(diameter());
  }

  /** Returns Π(w_1 + length·direction). */
  public double @Primal [] towards(double[] direction, double length) {
    @Primal V w = space().of(Vectors.points(1, start, 1, Vectors.times(length, direction)));
    domain.project(w);
    return space().toDoubles(w);
  }

  /** Returns a minimiser of ⟨g, ·⟩ on a bounded domain, and a distant point on another. */
  double @Primal [] against(double @Dual [] g) {
    return towards(Vectors.unit(g, g), -0x1p40 * size());
  }

  double @Primal [] anywhere(RandomChoices random) {
    return towards(random.direction(dimension()), size() * random.fraction());
  }

  /** Returns the gradient as the learner's precision stores it. */
  double @Dual [] rounded(double @Dual [] g) {
    return space().toDoubles(space().of(g));
  }

  /** Records that the point is in the domain. */
  public void requireInside(String rule, double @Primal [] w, Evidence evidence) {
    double moved = Double.NaN;
    if (Double.isFinite(Vectors.norm(w))) {
      @Primal V projected = space().of(w);
      domain.project(projected);
      moved = Vectors.distance(w, space().toDoubles(projected));
    }
    evidence.equal(rule, moved, 0, rounding() * (Vectors.norm(w) + size()));
  }
}
