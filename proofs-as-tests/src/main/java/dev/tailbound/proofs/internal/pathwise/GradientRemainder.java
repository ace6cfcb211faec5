package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.problem.Cubic;
import dev.tailbound.qual.Dual;
import java.util.List;

/**
 * Proposition 17, with ∇F(x) where the paper prints F(x). If ∇²F is ρ-Lipschitz, then ‖∇F(x + h) −
 * ∇F(x) − ∇²F(x)h‖_* ≤ ρ‖h‖²/2, in any norm. Equality: F = ρx³/6.
 */
public final class GradientRemainder extends TaylorClaim {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("proposition-17", "the gradient's remainder is at most ρ‖h‖²/2")
        .provedAs("taylor_gradient", "");
  }

  @Override
  void compare(Segment segment, double share, Evidence evidence) {
    double @Dual [] change = Plain.gradients(1, segment.to.gradient, -1, segment.from.gradient);
    evidence.atMost(
        "‖∇F(x + h) − ∇F(x) − ∇²F(x)h‖ ≤ ρ‖h‖²/2",
        segment.objective.norm().dual(Plain.gradients(1, change, -1, segment.bend)),
        share * segment.objective.hessianLipschitz() * Math.pow(segment.length, 2) / 2,
        segment.gradientError);
  }

  @Override
  public List<Landscape> equalityCases() {
    return List.of(Landscape.line(new Cubic(0, 0, 3), 1, 0.5));
  }
}
