package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;

/**
 * Proposition 15. If ∇F is L-Lipschitz, then |F(x + h) − F(x) − ⟨∇F(x), h⟩| ≤ L‖h‖²/2, in any norm.
 * Equality: F = Lx²/2.
 */
public final class QuadraticRemainder {

  private QuadraticRemainder() {}

  public static PropertyClaim<Landscape> claim() {
    return Segment.claim(
        ClaimInfo.holds("proposition-15", "the first-order remainder is at most L‖h‖²/2")
            .provedAs("taylor_first_order", ""),
        QuadraticRemainder::compare,
        Landscape.line(new Cubic(0, 3, 0), 1, 0.5));
  }

  static void compare(Segment segment, double share, Evidence evidence) {
    evidence.atMost(
        "|F(x + h) − F(x) − ⟨∇F(x), h⟩| ≤ L‖h‖²/2",
        Math.abs(segment.linearRemainder()),
        share * segment.objective.gradientLipschitz() * Math.pow(segment.length, 2) / 2,
        segment.valueError);
  }
}
