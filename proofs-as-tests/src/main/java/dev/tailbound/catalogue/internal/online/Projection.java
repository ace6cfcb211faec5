package dev.tailbound.catalogue.internal.online;

import dev.tailbound.catalogue.internal.arithmetic.Entries;
import dev.tailbound.catalogue.internal.arithmetic.Magnitudes;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.Domain;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Primal;
import java.util.SplittableRandom;
import net.jqwik.api.Combinators;

/**
 * A {@link Domain} projects onto its nearest point and knows its own points, however far apart the
 * sizes of the point and the domain are. The regret claims judge learners by that projection.
 */
public final class Projection {
  /** The domain and the point are each moved to one of the {@link Magnitudes}. */
  record Input(DomainChoice domain, double ofDomain, double ofPoint, int seed) {}

  private Projection() {}

  public static PropertyClaim<Input> claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds("projection", "a domain projects onto its nearest point")
                .by(CheckedBy.SHIPPED_CODE),
            Combinators.combine(
                    DomainChoice.arbitrary(false),
                    Magnitudes.within(0.9),
                    Magnitudes.within(1),
                    Reals.integers(0, 9999))
                .<Input>as(Input::new),
            larger(1))
        .cases(300)
        .mutant("the domain is a millionth too large", larger(1.000001));
  }

  private static Claim.Check<Input> larger(double factor) {
    return (input, evidence) ->
        examine(
            input, Magnitudes.space(input.domain.single(), evidence.kernel()), factor, evidence);
  }

  private static <V> void examine(Input input, Space<V> space, double factor, Evidence evidence) {
    DomainChoice choice =
        input.domain.scaled(Math.scalb(1.0, Magnitudes.exponent(space, input.ofDomain)));
    Domain<V> domain = choice.scaled(factor).<V>in(space);
    double[] entries =
        new SplittableRandom(input.seed).doubles(choice.dimension(), -1, 1).toArray();
    @Primal V w = Magnitudes.<V>scaled(space, entries, Magnitudes.exponent(space, input.ofPoint));
    double @Primal [] point = space.toDoubles(w);
    double @Primal [] due = choice.nearest(point);
    double allowance = Rounding.of(space).ofNorm(due.length) * Entries.largest(due);
    if (Entries.largest(Vectors.points(1, point, -1, due)) > 2 * allowance) {
      evidence.equal("a point that Π moves is outside", domain.contains(w) ? 1 : 0, 0, 0);
    }
    domain.project(w);
    Entries.equal(evidence, "Π(w) is the nearest point", space.toDoubles(w), due, allowance);
    evidence.equal("Π(w) is inside", domain.contains(w) ? 1 : 0, 1, 0);
  }
}
