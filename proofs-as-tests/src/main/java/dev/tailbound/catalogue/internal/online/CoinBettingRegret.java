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
 * Coin betting with first wealth ε has, on any domain, if ‖ℓ_t‖ ≤ G, with U = ‖u − w_1‖ and n = T +
 * 1,
 *
 * <pre>R_T(u) ≤ G·ε + G·U·√(n·ln(1 + π·n²·U²/(2ε²))) + 2√2·U·√(Σ‖ℓ_t‖²).</pre>
 *
 * <p>Source: docs/anytime-proofs.md. No equality case is known. At u = w_1 the regret is G times
 * the wealth lost, which an adversary that punishes every bet brings near G·ε.
 */
public final class CoinBettingRegret {

  private CoinBettingRegret() {}

  public static PropertyClaim<Match> claim() {
    RegretClaim regret = new RegretClaim(CoinBettingRegret::learner, CoinBettingRegret::bound);
    return regret
        .on(
            ClaimInfo.holds(
                    "regret-coin-betting",
                    "coin betting has regret O(Gε + G‖u‖√(T log)) with no step size")
                .by(CheckedBy.SHIPPED_CODE)
                .provedAs("coin_betting_regret", ""),
            Match.arbitrary(false, RegretGame.Hints.NONE, RegretGame.Hints.RANDOM),
            OnlineMistake.ASCENT)
        .including(
            List.of(
                Match.on(
                    new DomainChoice(DomainChoice.Region.WHOLE, 1, 1, 0, false),
                    80,
                    LossStrategy.PUNISHING,
                    RegretGame.Hints.NONE)))
        .understated(RegretGame.BOUND, 0.7)
        .mutant("the learner does not project", regret.withoutProjection());
  }

  static <V> Learner<V> learner(Domain<V> domain, double length, double lossBound) {
    return Learner.<V>coinBetting(domain, lossBound, length);
  }

  static double bound(LearnerLaws.Prefix prefix, double length, double lossBound) {
    return ConvexBounds.coinBettingRegret(
        prefix.rounds(), lossBound, length, prefix.distance(), prefix.lossSquares());
  }
}
