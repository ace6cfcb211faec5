package dev.tailbound.catalogue.internal.online;

import dev.tailbound.catalogue.internal.online.RegretClaim.Match;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.convex.LossStrategy;
import dev.tailbound.proofs.convex.RegretGame;
import java.util.List;

/**
 * AdaGrad-norm, η_t = D/√(2S_t) with S_t = Σ_{i≤t} ‖ℓ_i‖², has
 *
 * <pre>R_T(u) ≤ √2·D·√S_T.</pre>
 *
 * <p>Source: the slides print ‖u‖·√S_T. No equality case is known, but the factor √2 cannot be
 * dropped: on [−1, 1] from w_1 = 1, the losses 3 and 1 give 8 − √2 &gt; 2√10, which is 0.736 of the
 * bound.
 */
public final class AdaGradRegret {

  private AdaGradRegret() {}

  public static PropertyClaim<Match> claim() {
    RegretClaim regret = new RegretClaim(AdaGradRegret::learner, AdaGradRegret::bound);
    return regret
        .on(
            ClaimInfo.holds("regret-adagrad", "AdaGrad-norm has regret at most √2·D√(Σ‖ℓ_t‖²)")
                .by(CheckedBy.SHIPPED_CODE)
                .provedAs("adagrad_regret", ""),
            Match.arbitrary(true, RegretGame.Hints.NONE),
            OnlineMistake.ASCENT)
        .including(
            List.of(
                Match.on(DomainChoice.interval(1), 2, LossStrategy.FADING, RegretGame.Hints.NONE)))
        .understated(RegretGame.BOUND, 0.73)
        .mutant(
            "the step is D/(G√(2t)), whatever the losses' sizes",
            regret.against(AdaGradRegret::blind));
  }

  static <V> Learner<V> learner(Domain<V> domain, double length, double lossBound) {
    return Learner.<V>adaGradNorm(domain);
  }

  private static <V> Learner<V> blind(Domain<V> domain, double length, double lossBound) {
    return Learner.<V>decayingStep(domain, domain.diameter() / (Math.sqrt(2) * lossBound));
  }

  static double bound(LearnerLaws.Prefix prefix, double length, double lossBound) {
    return ConvexBounds.adaGradRegret(prefix.diameter(), prefix.lossSquares());
  }
}
