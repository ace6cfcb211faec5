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
 * AdaGrad-norm with any hints, of which the first is zero, has
 *
 * <pre>R_T(u) ≤ √2·D·√V_T,     V_T = Σ ‖ℓ_t − h_t‖².</pre>
 *
 * <p>Source: the slides print √V_T. With perfect hints the right side is zero, so the learner must
 * play a minimiser of every loss.
 */
public final class OptimisticRegret {

  private OptimisticRegret() {}

  public static PropertyClaim<Match> claim() {
    RegretClaim regret = new RegretClaim(OptimisticRegret::learner, OptimisticRegret::bound);
    return regret
        .on(
            ClaimInfo.holds(
                    "regret-optimistic",
                    "with hints, AdaGrad-norm has regret at most √2·D√(Σ‖ℓ_t − h_t‖²)")
                .by(CheckedBy.SHIPPED_CODE)
                .provedAs("optimistic_regret", ""),
            Match.arbitrary(true, RegretGame.Hints.values()),
            OnlineMistake.NO_HINT,
            OnlineMistake.NEGATED_HINT,
            OnlineMistake.PREVIOUS_LOSS_AS_HINT,
            OnlineMistake.ASCENT)
        .including(
            List.of(
                Match.on(
                    DomainChoice.interval(0), 9, LossStrategy.CONSTANT, RegretGame.Hints.PERFECT),
                Match.on(DomainChoice.interval(1), 2, LossStrategy.FADING, RegretGame.Hints.NONE)))
        .understated(RegretGame.BOUND, 0.73);
  }

  static <V> Learner<V> learner(Domain<V> domain, double length, double lossBound) {
    return Learner.<V>adaGradNorm(domain);
  }

  static double bound(LearnerLaws.Prefix prefix, double length, double lossBound) {
    return ConvexBounds.adaGradRegret(prefix.diameter(), prefix.errorSquares());
  }
}
