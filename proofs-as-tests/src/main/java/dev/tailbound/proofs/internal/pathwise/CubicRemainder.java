package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.problem.Cubic;
import java.util.List;

/**
 * Proposition 16. If ∇²F is ρ-Lipschitz, then |F(x + h) − F(x) − ⟨∇F(x), h⟩ − ⟨∇²F(x)h, h⟩/2| ≤
 * ρ‖h‖³/6, in any norm. Equality: F = ρx³/6.
 */
public final class CubicRemainder extends TaylorClaim {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("proposition-16", "the second-order remainder is at most ρ‖h‖³/6")
        .provedAs("taylor_second_order", "");
  }

  @Override
  void compare(Segment segment, double share, Evidence evidence) {
    evidence.atMost(
        "|F(x + h) − F(x) − ⟨∇F(x), h⟩ − ⟨∇²F(x)h, h⟩/2| ≤ ρ‖h‖³/6",
        Math.abs(segment.linearRemainder() - Plain.pair(segment.bend, segment.h) / 2),
        share * segment.objective.hessianLipschitz() * Math.pow(segment.length, 3) / 6,
        segment.valueError);
  }

  @Override
  public List<Landscape> equalityCases() {
    return List.of(Landscape.line(new Cubic(0, 0, 3), 1, 0.5));
  }
}
