package dev.tailbound.proofs.convex;

import dev.tailbound.core.Space;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Loss;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.reference.Vectors;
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
public record RegretGame(int rounds, LossStrategy adversary, Hints hints, double scale, int seed) {
  /** The rule that {@link #examine} records for the bound. */
  public static final String BOUND = "R_T(u) ≤ the regret bound";

  /** The distances from the start, in typical lengths, at which comparators are tried. */
  private static final double[] DISTANCES = {0x1p-3, 1, 0x1p4, 0x1p10};

  /** What the learner is told of the next loss. */
  public enum Hints {
    NONE,
    PREVIOUS_LOSS,
    /** The adversary chooses the hints, and each loss is the one hinted at. */
    PERFECT,
    /** As before, but for an error of a hundredth that the adversary chooses too. */
    NEARLY_PERFECT,
    RANDOM
  }

  public static Arbitrary<RegretGame> arbitrary(List<Hints> hints) {
    return Combinators.combine(
            Reals.integers(1, 80),
            Arbitraries.<LossStrategy>of(List.of(LossStrategy.values())),
            Arbitraries.<Hints>of(hints),
            Reals.magnitudes(-10, 10),
            Reals.integers(0, 9999))
        .<RegretGame>as(RegretGame::new);
  }

  /**
   * Plays, and checks at every prefix that the learner is in its domain and within the bound.
   *
   * <p>A projection does not magnify errors, so after t rounds a point is within t roundings of the
   * exact learner's. That moves the regret by as much times each loss.
   */
  public <V> void examine(
      Learner<V> learner, StartedDomain<V> region, LearnerLaws.Bound bound, Evidence evidence) {
    Space<V> space = region.space();
    RandomChoices random = new RandomChoices(seed, 0);
    double[] favourite = Vectors.unit(region.start(), random.direction(region.dimension()));
    double @Primal [] fixed = region.anywhere(random);
    double size = Math.min(scale, learner.lossBound() * (1 - region.rounding()));
    Learner.Player<V> player = learner.start(space.of(region.start()));

    RegretSums sent = new RegretSums();
    double @Primal [] w = space.toDoubles(player.point());
    evidence.at(1);
    evidence.equal("w_1 is the start", Vectors.distance(w, region.start()), 0, 0);
    double @Primal [] before = w;
    double @Dual [] sum = Vectors.zeros(region.dimension());
    double @Dual [] hint = sum;
    double suffered = 0;
    double lengths = 0;
    double reach = 0;
    for (int t = 1; t <= rounds && !evidence.violated(); t++) {
      LossStrategy.View view =
          new LossStrategy.View(
              t,
              rounds,
              favourite,
              Vectors.points(1, w, -1, region.start()),
              Vectors.points(1, w, -1, before),
              sum);
      double @Dual [] chosen = Vectors.times(size, adversary.loss(view, random));
      double @Dual [] loss = region.rounded(loss(chosen, hint));
      sent.add(loss, hint);
      suffered += Vectors.pair(loss, w, region.start());
      sum = Vectors.gradients(1, sum, 1, loss);
      lengths += Vectors.norm(loss);
      reach = Math.max(reach, Vectors.norm(w));

      if (hints == Hints.NONE) {
        player.update(Loss.<V>of(space, space.of(loss)));
      } else {
        hint =
            region.rounded(
                hints == Hints.RANDOM
                    ? Vectors.times(size, random.direction(region.dimension()))
                    : chosen);
        player.update(Loss.<V>of(space, space.of(loss)), Loss.<V>of(space, space.of(hint)));
      }
      before = w;
      w = space.toDoubles(player.point());

      evidence.at(t);
      region.requireInside("the next point's distance from the domain is 0", w, evidence);
      for (double @Primal [] u : comparators(region, fixed, w, sum)) {
        double right = bound.at(sent.against(region, u));
        double regret = suffered - Vectors.pair(sum, u, region.start());
        evidence.atMost(
            BOUND,
            regret,
            right,
            t * region.rounding() * (lengths * (reach + Vectors.norm(u)) + Math.abs(right)));
      }
    }
  }

  private double @Dual [] loss(double @Dual [] chosen, double @Dual [] hint) {
    return switch (hints) {
      case PERFECT -> hint;
      case NEARLY_PERFECT -> Vectors.gradients(0.99, hint, 0.01, chosen);
      default -> chosen;
    };
  }

  /** The next point attains the bound of a fixed step, and the last the regret on a bounded set. */
  private static List<double @Primal []> comparators(
      StartedDomain<?> region,
      double @Primal [] fixed,
      double @Primal [] next,
      double @Dual [] sum) {
    List<double @Primal []> all = new ArrayList<>();
    all.add(region.start());
    all.add(fixed);
    all.add(next);
    double[] uphill = Vectors.unit(sum, sum);
    for (double distance : DISTANCES) {
      if (distance <= 1 || !region.bounded()) {
        all.add(region.towards(uphill, -distance * region.size()));
      }
    }
    all.add(region.against(sum));
    return all;
  }
}
