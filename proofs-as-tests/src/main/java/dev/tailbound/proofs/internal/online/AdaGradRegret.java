package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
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
public final class AdaGradRegret extends RegretClaim {
  public AdaGradRegret() {
    super(true, Game.Hints.NONE);
  }

  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("regret-adagrad", "AdaGrad-norm has regret at most √2·D√(Σ‖ℓ_t‖²)")
        .provedAs("adagrad_regret", "");
  }

  @Override
  <V> Learner<V> learner(Domain<V> domain, double length, double lossBound) {
    return Learner.<V>adaGradNorm(domain);
  }

  @Override
  double bound(LearnerLaws.Prefix prefix, double length, double lossBound) {
    return ConvexBounds.adaGradRegret(prefix.diameter(), prefix.lossSquares());
  }

  @Override
  public List<Match> equalityCases() {
    return List.of(Match.on(Arena.interval(1), 2, Adversary.FADING, Game.Hints.NONE));
  }

  @Override
  protected double requiredTightness() {
    return 0.73;
  }

  @Override
  public List<Mutant<Match>> mutants() {
    return mutants(73, Fault.ASCENT, Fault.BLIND_STEP);
  }
}
