package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.problem.Cubic;
import java.util.List;

/**
 * Proposition 15. If ∇F is L-Lipschitz, then |F(x + h) − F(x) − ⟨∇F(x), h⟩| ≤ L‖h‖²/2, in any norm.
 * Equality: F = Lx²/2.
 */
public final class QuadraticRemainder extends TaylorClaim {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("proposition-15", "the first-order remainder is at most L‖h‖²/2")
        .provedAs("taylor_first_order", "");
  }

  @Override
  void compare(Segment segment, double share, Evidence evidence) {
    evidence.atMost(
        "|F(x + h) − F(x) − ⟨∇F(x), h⟩| ≤ L‖h‖²/2",
        Math.abs(segment.linearRemainder()),
        share * segment.objective.gradientLipschitz() * Math.pow(segment.length, 2) / 2,
        segment.valueError);
  }

  @Override
  public List<Landscape> equalityCases() {
    return List.of(Landscape.line(new Cubic(0, 3, 0), 1, 0.5));
  }
}
