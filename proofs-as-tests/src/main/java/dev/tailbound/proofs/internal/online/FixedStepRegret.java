package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import java.util.List;

/**
 * Gradient descent with a fixed step and any hints has, on any domain and for every u in it,
 *
 * <pre>R_T(u) ≤ ‖w_1 − u‖²/(2η) + η·V_T/2,     V_T = Σ ‖ℓ_t − h_t‖².</pre>
 *
 * <p>Source: the slides give the order; docs/anytime-proofs.md derives the constants. Equality
 * holds at u = w_{T+1} with no hints and no projection.
 */
public final class FixedStepRegret extends RegretClaim {
  public FixedStepRegret() {
    super(false, Game.Hints.values());
  }

  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds(
            "regret-fixed-step", "a fixed step has regret at most ‖w_1 − u‖²/(2η) + ηV_T/2")
        .provedAs("fixed_step_regret", "");
  }

  @Override
  <V> Learner<V> learner(Domain<V> domain, double length, double lossBound) {
    return Learner.<V>fixedStep(domain, length / lossBound);
  }

  @Override
  double bound(LearnerLaws.Prefix prefix, double length, double lossBound) {
    double eta = length / lossBound;
    return Euclid.square(prefix.distance()) / (2 * eta) + eta * prefix.errorSquares() / 2;
  }

  @Override
  public List<Match> equalityCases() {
    return List.of(
        Match.on(
            new Arena(Arena.Region.WHOLE, 1, 2, 0, false), 20, Adversary.RANDOM, Game.Hints.NONE));
  }

  @Override
  protected double requiredTightness() {
    return 0.999;
  }

  @Override
  public List<Mutant<Match>> mutants() {
    return mutants(
        99,
        Fault.LONG_STEP,
        Fault.ASCENT,
        Fault.LATE_LOSS,
        Fault.NO_HINT,
        Fault.NEGATED_HINT,
        Fault.NO_PROJECTION);
  }
}
