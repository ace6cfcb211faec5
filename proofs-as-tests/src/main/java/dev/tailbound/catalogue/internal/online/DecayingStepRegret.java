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
import java.util.List;

/**
 * Gradient descent with η_t = η/√t and any hints has, if ‖ℓ_t − h_t‖ ≤ G,
 *
 * <pre>R_T(u) ≤ (D²/(2η) + η·G²)·√T,</pre>
 *
 * which is √2·D·G·√T at η = D/(√2·G).
 *
 * <p>Source: the slides give the order; docs/anytime-proofs.md derives the constants. No equality
 * case is known. One round with that η, from the wrong end of an interval, reaches 1/√2.
 */
public final class DecayingStepRegret {

  private DecayingStepRegret() {}

  public static PropertyClaim<Match> claim() {
    RegretClaim regret = new RegretClaim(DecayingStepRegret::learner, DecayingStepRegret::bound);
    return regret
        .on(
            ClaimInfo.holds(
                    "regret-decaying-step", "the step D/(G√(2t)) has regret at most √2·DG√T")
                .by(CheckedBy.SHIPPED_CODE)
                .provedAs("decaying_step_regret", ""),
            Match.arbitrary(true, RegretGame.Hints.values()),
            OnlineMistake.ASCENT,
            OnlineMistake.NEGATED_HINT)
        .including(
            List.of(
                new Match(
                    DomainChoice.interval(1),
                    new RegretGame(1, LossStrategy.CONSTANT, RegretGame.Hints.NONE, 1, 0),
                    Math.sqrt(0.5))))
        .understated(RegretGame.BOUND, 0.7)
        .mutant("the learner does not project", regret.withoutProjection());
  }

  static <V> Learner<V> learner(Domain<V> domain, double length, double lossBound) {
    return Learner.<V>decayingStep(domain, length / lossBound);
  }

  static double bound(LearnerLaws.Prefix prefix, double length, double lossBound) {
    double eta = length / lossBound;
    double perRoot =
        Vectors.square(prefix.diameter()) / (2 * eta) + eta * Vectors.square(prefix.largestError());
    return perRoot * Math.sqrt((double) prefix.rounds());
  }
}
