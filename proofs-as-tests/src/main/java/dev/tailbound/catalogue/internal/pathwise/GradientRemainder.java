package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;

/**
 * Proposition 17, with ∇F(x) where the paper prints F(x). If ∇²F is ρ-Lipschitz, then ‖∇F(x + h) −
 * ∇F(x) − ∇²F(x)h‖_* ≤ ρ‖h‖²/2, in any norm. Equality: F = ρx³/6.
 */
public final class GradientRemainder {

  private GradientRemainder() {}

  public static PropertyClaim<Landscape> claim() {
    return Segment.claim(
        ClaimInfo.holds("proposition-17", "the gradient's remainder is at most ρ‖h‖²/2")
            .provedAs("taylor_gradient", ""),
        GradientRemainder::compare,
        Landscape.line(new Cubic(0, 0, 3), 1, 0.5));
  }

  static void compare(Segment segment, double share, Evidence evidence) {
    double @Dual [] change = Vectors.gradients(1, segment.to.gradient, -1, segment.from.gradient);
    evidence.atMost(
        "‖∇F(x + h) − ∇F(x) − ∇²F(x)h‖ ≤ ρ‖h‖²/2",
        segment.objective.norm().dual(Vectors.gradients(1, change, -1, segment.bend)),
        share * segment.objective.hessianLipschitz() * Math.pow(segment.length, 2) / 2,
        segment.gradientError);
  }
}
