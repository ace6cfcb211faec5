package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import java.util.List;

/**
 * AdaGrad-norm with any hints, of which the first is zero, has
 *
 * <pre>R_T(u) ≤ √2·D·√V_T,     V_T = Σ ‖ℓ_t − h_t‖².</pre>
 *
 * <p>Source: the slides print √V_T. With perfect hints the right side is zero, so the learner must
 * play a minimiser of every loss.
 */
public final class OptimisticRegret extends RegretClaim {
  public OptimisticRegret() {
    super(true, Game.Hints.values());
  }

  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds(
            "regret-optimistic", "with hints, AdaGrad-norm has regret at most √2·D√(Σ‖ℓ_t − h_t‖²)")
        .provedAs("optimistic_regret", "");
  }

  @Override
  <V> Learner<V> learner(Domain<V> domain, double length, double lossBound) {
    return Learner.<V>adaGradNorm(domain);
  }

  @Override
  double bound(LearnerLaws.Prefix prefix, double length, double lossBound) {
    return ConvexBounds.adaGradRegret(prefix.diameter(), prefix.errorSquares());
  }

  @Override
  public List<Match> equalityCases() {
    return List.of(
        Match.on(Arena.interval(0), 9, Adversary.CONSTANT, Game.Hints.PERFECT),
        Match.on(Arena.interval(1), 2, Adversary.FADING, Game.Hints.NONE));
  }

  @Override
  protected double requiredTightness() {
    return 0.73;
  }

  @Override
  public List<Mutant<Match>> mutants() {
    return mutants(73, Fault.NO_HINT, Fault.NEGATED_HINT, Fault.WRONG_HINT, Fault.ASCENT);
  }
}
