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
import dev.tailbound.proofs.reference.Vectors;

/**
 * Gradient descent with a fixed step and any hints has, on any domain and for every u in it,
 *
 * <pre>R_T(u) ≤ ‖w_1 − u‖²/(2η) + η·V_T/2,     V_T = Σ ‖ℓ_t − h_t‖².</pre>
 *
 * <p>Source: the slides give the order; docs/anytime-proofs.md derives the constants. Equality
 * holds at u = w_{T+1} with no hints and no projection.
 */
public final class FixedStepRegret {

  private FixedStepRegret() {}

  public static PropertyClaim<Match> claim() {
    RegretClaim regret = new RegretClaim(FixedStepRegret::learner, FixedStepRegret::bound);
    return regret
        .on(
            ClaimInfo.holds(
                    "regret-fixed-step", "a fixed step has regret at most ‖w_1 − u‖²/(2η) + ηV_T/2")
                .by(CheckedBy.SHIPPED_CODE)
                .provedAs("fixed_step_regret", ""),
            Match.arbitrary(false, RegretGame.Hints.values()),
            OnlineMistake.ASCENT,
            OnlineMistake.LATE_LOSS,
            OnlineMistake.NO_HINT,
            OnlineMistake.NEGATED_HINT)
        .tightAt(
            Match.on(
                new DomainChoice(DomainChoice.Region.WHOLE, 1, 2, 0, false),
                20,
                LossStrategy.RANDOM,
                RegretGame.Hints.NONE))
        .understated(RegretGame.BOUND, 0.99)
        .mutant("the learner does not project", regret.withoutProjection())
        .mutant("the step is 1% too long", regret.against(FixedStepRegret::stretched));
  }

  static <V> Learner<V> learner(Domain<V> domain, double length, double lossBound) {
    return Learner.<V>fixedStep(domain, length / lossBound);
  }

  private static <V> Learner<V> stretched(Domain<V> domain, double length, double lossBound) {
    return FixedStepRegret.<V>learner(domain, 1.01 * length, lossBound);
  }

  static double bound(LearnerLaws.Prefix prefix, double length, double lossBound) {
    double eta = length / lossBound;
    return Vectors.square(prefix.distance()) / (2 * eta) + eta * prefix.errorSquares() / 2;
  }
}
