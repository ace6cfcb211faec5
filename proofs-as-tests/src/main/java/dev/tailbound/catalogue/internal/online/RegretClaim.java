package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.convex.LossStrategy;
import dev.tailbound.proofs.convex.RegretGame;
import dev.tailbound.proofs.convex.StartedDomain;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A shipped learner's regret bound, at every prefix of adversarial and random games.
 *
 * @param learners makes the learner whose setting is a length, such as η·G
 */
record RegretClaim(Learners learners, RegretBound bound) {
  interface Learners {
    <V> Learner<V> of(Domain<V> domain, double length, double lossBound);
  }

  interface RegretBound {
    double at(LearnerLaws.Prefix prefix, double length, double lossBound);
  }

  /**
   * One input.
   *
   * @param tuning the learner's setting, over the one that suits the domain and the losses
   */
  record Match(DomainChoice domain, RegretGame game, double tuning) {
    static Match on(
        DomainChoice domain, int rounds, LossStrategy adversary, RegretGame.Hints hints) {
      return new Match(domain, new RegretGame(rounds, adversary, hints, 1, 0), 1);
    }

    static Arbitrary<Match> arbitrary(boolean bounded, RegretGame.Hints... hints) {
      return Combinators.combine(
              DomainChoice.arbitrary(bounded),
              RegretGame.arbitrary(List.of(hints)),
              Reals.magnitudes(-5, 1))
          .<Match>as(Match::new);
    }
  }

  /** Returns the claim, with a mutant for each of the mistakes. */
  PropertyClaim<Match> on(ClaimInfo info, Arbitrary<Match> inputs, OnlineMistake... mistakes) {
    return Claim.<Match>forAll(info, inputs, with(OnlineMistake.NONE))
        .cases(400)
        .<OnlineMistake>mutants(List.of(mistakes), this::with);
  }

  /** Returns the check of another learner against this bound. */
  Claim.Check<Match> against(Learners other) {
    return new RegretClaim(other, bound).with(OnlineMistake.NONE);
  }

  /** Returns the check of this learner, made as if there were no domain. */
  Claim.Check<Match> withoutProjection() {
    return against(this::unconstrained);
  }

  private <V> Learner<V> unconstrained(Domain<V> domain, double length, double lossBound) {
    return learners.<V>of(Domain.<V>whole(domain.space()), length, lossBound);
  }

  private Claim.Check<Match> with(OnlineMistake mistake) {
    return (input, evidence) ->
        play(input, input.domain.region(evidence.kernel()), mistake, evidence);
  }

  private <V> void play(
      Match input, StartedDomain<V> region, OnlineMistake mistake, Evidence evidence) {
    double length = input.tuning * region.size();
    double lossBound = input.game.scale();
    Learner<V> learner = mistake.<V>in(learners.<V>of(region.domain(), length, lossBound));
    input.game.<V>examine(learner, region, prefix -> bound.at(prefix, length, lossBound), evidence);
  }
}
