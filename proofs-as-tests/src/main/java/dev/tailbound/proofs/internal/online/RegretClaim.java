package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.claim.PropertyClaim;
import dev.tailbound.proofs.internal.generate.Reals;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** A shipped learner's regret bound, at every prefix of adversarial and random games. */
abstract class RegretClaim extends PropertyClaim<RegretClaim.Match> {
  /**
   * One input.
   *
   * @param tuning the learner's setting, over the one that suits the domain and the losses
   */
  record Match(Arena arena, Game game, double tuning) {
    static Match on(Arena arena, int rounds, Adversary adversary, Game.Hints hints) {
      return new Match(arena, new Game(rounds, adversary, hints, 1, 0), 1);
    }
  }

  private final boolean bounded;
  private final List<Game.Hints> hints;

  RegretClaim(boolean bounded, Game.Hints... hints) {
    this.bounded = bounded;
    this.hints = List.of(hints);
  }

  /** Returns the learner whose setting is a length, such as η·G. */
  abstract <V> Learner<V> learner(Domain<V> domain, double length, double lossBound);

  abstract double bound(LearnerLaws.Prefix prefix, double length, double lossBound);

  @Override
  public final void examine(Match input, Kernel kernel, Evidence evidence) {
    scrutinise(input, kernel, Scrutiny.honest(evidence));
  }

  private void scrutinise(Match input, Kernel kernel, Scrutiny scrutiny) {
    play(input, input.arena.ground(kernel), scrutiny);
  }

  private <V> void play(Match input, Ground<V> ground, Scrutiny scrutiny) {
    Fault fault = scrutiny.fault();
    double length = input.tuning * ground.size;
    double lossBound = input.game.scale();
    boolean free = fault == Fault.NO_PROJECTION || fault == Fault.LATE_PROJECTION;
    Learner<V> learner =
        fault == Fault.BLIND_STEP
            ? Learner.<V>decayingStep(ground.domain, ground.size / (Math.sqrt(2) * lossBound))
            : learner(
                free ? Domain.<V>whole(ground.space) : ground.domain,
                fault == Fault.LONG_STEP ? 10 * length : length,
                lossBound);
    input.game.examine(
        new Watched<V>(learner, ground.domain, fault),
        ground,
        prefix -> bound(prefix, length, lossBound),
        scrutiny);
  }

  @Override
  public final Arbitrary<Match> inputs() {
    return Combinators.combine(
            Arena.arbitrary(bounded), Game.arbitrary(hints), Reals.magnitudes(-5, 1))
        .<Match>as(Match::new);
  }

  @Override
  protected final int defaultCases() {
    return 400;
  }

  /** Returns the claim with a part of its bound, and with each of the faults. */
  final List<Mutant<Match>> mutants(int percent, Fault... faults) {
    List<Mutant<Match>> mutants = new ArrayList<>();
    mutants.add(Scrutiny.<Match>understated(this::scrutinise, Game.BOUND, percent));
    for (Fault fault : faults) {
      mutants.add(Scrutiny.<Match>faulty(this::scrutinise, fault));
    }
    return mutants;
  }
}
