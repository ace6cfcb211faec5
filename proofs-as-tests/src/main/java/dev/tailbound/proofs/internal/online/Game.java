package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Space;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Loss;
import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.proofs.internal.generate.Reals;
import dev.tailbound.proofs.internal.pathwise.Plain;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A sequence of losses and hints, chosen as the learner plays.
 *
 * @param scale G, which bounds every loss and hint unless the learner's own bound is smaller
 */
record Game(int rounds, Adversary adversary, Hints hints, double scale, int seed) {
  static final String BOUND = "the regret bound";

  /** The distances from the start, in typical lengths, at which comparators are tried. */
  private static final double[] DISTANCES = {0x1p-3, 1, 0x1p4, 0x1p10};

  enum Hints {
    NONE,
    PREVIOUS_LOSS,
    /** The adversary chooses the hints, and each loss is the one hinted at. */
    PERFECT,
    /** As before, but for an error of a hundredth that the adversary chooses too. */
    NEARLY_PERFECT,
    RANDOM
  }

  static Arbitrary<Game> arbitrary(List<Hints> hints) {
    return Combinators.combine(
            Reals.integers(1, 80),
            Arbitraries.<Adversary>of(List.of(Adversary.values())),
            Arbitraries.<Hints>of(hints),
            Reals.magnitudes(-10, 10),
            Reals.integers(0, 9999))
        .<Game>as(Game::new);
  }

  /**
   * Plays, and checks at every prefix that the learner is in its domain and within the bound.
   *
   * <p>A projection does not magnify errors, so after t rounds a point is within t roundings of the
   * exact learner's. That moves the regret by as much times each loss.
   */
  <V> void examine(
      Watched<V> learner, Ground<V> ground, LearnerLaws.Bound bound, Scrutiny scrutiny) {
    Space<V> space = ground.space;
    Dice dice = new Dice(seed, 0);
    double[] favourite = Euclid.unit(ground.start, dice.direction(ground.dimension));
    double @Primal [] fixed = ground.anywhere(dice);
    double size = Math.min(scale, learner.lossBound() * (1 - ground.rounding));
    Learner.Player<V> player = learner.start(space.of(ground.start));

    Tally tally = new Tally();
    double @Primal [] w = space.toDoubles(player.point());
    scrutiny.at(1);
    scrutiny.equal("the distance of w_1 from the start", Euclid.distance(w, ground.start), 0, 0);
    double @Primal [] before = w;
    double @Dual [] sum = Euclid.zeros(ground.dimension);
    double @Dual [] hint = sum;
    double suffered = 0;
    double lengths = 0;
    double reach = 0;
    for (int t = 1; t <= rounds && !scrutiny.evidence().violated(); t++) {
      Adversary.View view =
          new Adversary.View(
              t,
              rounds,
              favourite,
              Plain.points(1, w, -1, ground.start),
              Plain.points(1, w, -1, before),
              sum);
      double @Dual [] chosen = Euclid.times(size, adversary.loss(view, dice));
      double @Dual [] loss = ground.rounded(loss(chosen, hint));
      tally.add(loss, hint);
      suffered += Euclid.pair(loss, w, ground.start);
      sum = Plain.gradients(1, sum, 1, loss);
      lengths += Euclid.norm(loss);
      reach = Math.max(reach, Euclid.norm(w));

      if (hints == Hints.NONE) {
        player.update(Loss.<V>of(space, space.of(loss)));
      } else {
        hint =
            ground.rounded(
                hints == Hints.RANDOM
                    ? Euclid.times(size, dice.direction(ground.dimension))
                    : chosen);
        player.update(Loss.<V>of(space, space.of(loss)), Loss.<V>of(space, space.of(hint)));
      }
      before = w;
      w = space.toDoubles(player.point());

      scrutiny.at(t);
      ground.requireInside("the distance of the next point from the domain", w, scrutiny);
      for (double @Primal [] u : comparators(ground, fixed, w, sum)) {
        double right = bound.at(tally.against(ground, u));
        double regret = suffered - Euclid.pair(sum, u, ground.start);
        scrutiny.atMost(
            BOUND,
            regret,
            right,
            t * ground.rounding * (lengths * (reach + Euclid.norm(u)) + Math.abs(right)));
      }
    }
  }

  private double @Dual [] loss(double @Dual [] chosen, double @Dual [] hint) {
    return switch (hints) {
      case PERFECT -> hint;
      case NEARLY_PERFECT -> Plain.gradients(0.99, hint, 0.01, chosen);
      default -> chosen;
    };
  }

  /** The next point attains the bound of a fixed step, and the last the regret on a bounded set. */
  private static List<double @Primal []> comparators(
      Ground<?> ground, double @Primal [] fixed, double @Primal [] next, double @Dual [] sum) {
    List<double @Primal []> all = new ArrayList<>();
    all.add(ground.start);
    all.add(fixed);
    all.add(next);
    double[] uphill = Euclid.unit(sum, sum);
    for (double distance : DISTANCES) {
      if (distance <= 1 || !ground.bounded()) {
        all.add(ground.towards(uphill, -distance * ground.size));
      }
    }
    all.add(ground.against(sum));
    return all;
  }
}
