package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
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
public final class DecayingStepRegret extends RegretClaim {
  public DecayingStepRegret() {
    super(true, Game.Hints.values());
  }

  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("regret-decaying-step", "the step D/(G√(2t)) has regret at most √2·DG√T")
        .provedAs("decaying_step_regret", "");
  }

  @Override
  <V> Learner<V> learner(Domain<V> domain, double length, double lossBound) {
    return Learner.<V>decayingStep(domain, length / lossBound);
  }

  @Override
  double bound(LearnerLaws.Prefix prefix, double length, double lossBound) {
    double eta = length / lossBound;
    double perRoot =
        Euclid.square(prefix.diameter()) / (2 * eta) + eta * Euclid.square(prefix.largestError());
    return perRoot * Math.sqrt((double) prefix.rounds());
  }

  @Override
  public List<Match> equalityCases() {
    return List.of(
        new Match(
            Arena.interval(1),
            new Game(1, Adversary.CONSTANT, Game.Hints.NONE, 1, 0),
            Math.sqrt(0.5)));
  }

  @Override
  protected double requiredTightness() {
    return 0.7;
  }

  @Override
  public List<Mutant<Match>> mutants() {
    return mutants(70, Fault.LONG_STEP, Fault.ASCENT, Fault.NEGATED_HINT, Fault.NO_PROJECTION);
  }
}
