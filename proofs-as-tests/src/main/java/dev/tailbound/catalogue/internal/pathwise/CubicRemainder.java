package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.reference.Vectors;

/**
 * Proposition 16. If ∇²F is ρ-Lipschitz, then |F(x + h) − F(x) − ⟨∇F(x), h⟩ − ⟨∇²F(x)h, h⟩/2| ≤
 * ρ‖h‖³/6, in any norm. Equality: F = ρx³/6.
 */
public final class CubicRemainder {

  private CubicRemainder() {}

  public static PropertyClaim<Landscape> claim() {
    return Segment.claim(
        ClaimInfo.holds("proposition-16", "the second-order remainder is at most ρ‖h‖³/6")
            .provedAs("taylor_second_order", ""),
        CubicRemainder::compare,
        Landscape.line(new Cubic(0, 0, 3), 1, 0.5));
  }

  static void compare(Segment segment, double share, Evidence evidence) {
    evidence.atMost(
        "|F(x + h) − F(x) − ⟨∇F(x), h⟩ − ⟨∇²F(x)h, h⟩/2| ≤ ρ‖h‖³/6",
        Math.abs(segment.linearRemainder() - Vectors.pair(segment.bend, segment.h) / 2),
        share * segment.objective.hessianLipschitz() * Math.pow(segment.length, 3) / 6,
        segment.valueError);
  }
}
