package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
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
public final class CoinBettingRegret extends RegretClaim {
  public CoinBettingRegret() {
    super(false, Game.Hints.NONE, Game.Hints.RANDOM);
  }

  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds(
            "regret-coin-betting", "coin betting has regret O(Gε + G‖u‖√(T log)) with no step size")
        .provedAs(
            "coin_betting_regret", "the whole space; domain_reduction has one round on a domain");
  }

  @Override
  <V> Learner<V> learner(Domain<V> domain, double length, double lossBound) {
    return Learner.<V>coinBetting(domain, lossBound, length);
  }

  @Override
  double bound(LearnerLaws.Prefix prefix, double length, double lossBound) {
    return ConvexBounds.coinBettingRegret(
        prefix.rounds(), lossBound, length, prefix.distance(), prefix.lossSquares());
  }

  @Override
  public List<Match> equalityCases() {
    return List.of(
        Match.on(
            new Arena(Arena.Region.WHOLE, 1, 1, 0, false),
            80,
            Adversary.PUNISHING,
            Game.Hints.NONE));
  }

  @Override
  protected double requiredTightness() {
    return 0.7;
  }

  @Override
  public List<Mutant<Match>> mutants() {
    return mutants(70, Fault.LONG_STEP, Fault.ASCENT, Fault.LATE_PROJECTION, Fault.NO_PROJECTION);
  }
}
