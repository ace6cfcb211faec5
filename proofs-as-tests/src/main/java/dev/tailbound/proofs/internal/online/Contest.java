package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Loss;
import dev.tailbound.proofs.internal.generate.Reals;
import dev.tailbound.qual.Primal;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * One input of a claim about a conversion.
 *
 * @param depth the number of gradients over which all noise is enumerated, or 0 for none
 */
record Contest(Arena arena, Episode episode, Contestant contestant, int depth) {
  /** A learner that suits the domain, for slopes of about 1. */
  enum Contestant {
    ADAGRAD,
    FIXED_STEP,
    DECAYING_STEP,
    COIN_BETTING,
    /** Jumps about the domain, whatever it is told. */
    WILD;

    <V> Learner<V> on(Ground<V> ground) {
      return switch (this) {
        case ADAGRAD -> Learner.<V>adaGradNorm(ground.domain);
        case FIXED_STEP -> Learner.<V>fixedStep(ground.domain, ground.size / 16);
        case DECAYING_STEP -> Learner.<V>decayingStep(ground.domain, ground.size / 2);
        case COIN_BETTING -> Learner.<V>coinBetting(ground.domain, 4, ground.size);
        case WILD -> new Wild<V>(ground);
      };
    }
  }

  static Arbitrary<Contest> arbitrary(
      List<Episode.Weighting> weightings, List<Contestant> contestants) {
    return Combinators.combine(
            Arena.arbitrary(true),
            Episode.arbitrary(weightings),
            Arbitraries.<Contestant>of(contestants),
            Reals.integers(-30, 7).<Integer>map(depth -> Math.max(0, depth)))
        .<Contest>as(Contest::new);
  }

  /** Returns AdaGrad-norm on F(x) = x, from the worst end of [−1, 1]. */
  static Contest downhill(int rounds, Episode.Weighting weighting) {
    return new Contest(Arena.interval(1), Episode.linear(rounds, weighting), Contestant.ADAGRAD, 0);
  }

  /** Returns the same function under noise of the given size, enumerated. */
  static Contest enumerated(int depth, double sigma, Episode.Weighting weighting) {
    Episode episode =
        new Episode(1, Bowl.Curve.LINEAR, 1, Episode.Jitter.RANDOM, sigma, weighting, 0);
    return new Contest(Arena.interval(1), episode, Contestant.ADAGRAD, depth);
  }

  Trial<?> trial(Kernel kernel, Trial.Method method, Fault fault) {
    return trial(arena.ground(kernel), method, fault);
  }

  private <V> Trial<V> trial(Ground<V> ground, Trial.Method method, Fault fault) {
    return new Trial<V>(
        ground,
        contestant.on(ground),
        method,
        episode.weighting().weights(),
        episode.bowl(ground, arena.flat()),
        fault);
  }

  List<Round> path(Trial<?> trial) {
    return trial.run(episode.rounds(), episode.disturbance(trial.bowl()));
  }

  List<Ledger> ledgers(Trial<?> trial) {
    return trial.ledgers(path(trial), episode.seed());
  }

  /** Returns whether to enumerate. Shortening gradients for coin betting would bias them. */
  boolean enumerates() {
    return depth > 0 && contestant != Contestant.COIN_BETTING;
  }

  NoiseTree tree(Trial<?> trial, int rounds) {
    return new NoiseTree(
        trial, depth, rounds, episode.sigma(), episode.seed() % 2 == 0 ? 0.5 : 0.125);
  }

  private record Wild<V>(Ground<V> ground) implements Learner<V> {
    @Override
    public Domain<V> domain() {
      return ground.domain;
    }

    @Override
    public Player<V> start(@Primal V point) {
      Dice dice = new Dice(0, 5);
      @Primal V w = ground.space.copy(point);
      return new Player<V>() {
        @Override
        public @Primal V point() {
          return w;
        }

        @Override
        public void update(Loss<V> loss) {
          ground.space.setPrimal(w, 1, ground.space.of(ground.anywhere(dice)));
        }
      };
    }
  }
}
