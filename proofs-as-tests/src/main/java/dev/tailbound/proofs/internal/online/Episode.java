package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.internal.generate.Reals;
import dev.tailbound.proofs.internal.pathwise.Plain;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A convex function with the noise of its gradients, whose curved part has slopes of about 1.
 *
 * @param tilt the slope of the linear part
 * @param sigma the size of the noise
 */
record Episode(
    int rounds,
    Bowl.Curve curve,
    double tilt,
    Jitter jitter,
    double sigma,
    Weighting weighting,
    int seed) {
  /** Noise for a single path. A pathwise statement allows any, so it need not have mean zero. */
  enum Jitter {
    RANDOM,
    /** Mostly small, and now and then a hundred times the size. */
    SPIKY,
    /** Pushes the learner away from the function's centre. */
    HOSTILE
  }

  enum Weighting {
    UNIFORM,
    LINEAR,
    SQUARE,
    /** Rising and falling. */
    UNEVEN;

    Weights weights() {
      return switch (this) {
        case UNIFORM -> Weights.uniform();
        case LINEAR -> Weights.linear();
        case SQUARE -> t -> (double) t * t;
        case UNEVEN -> t -> t % 3 == 0 ? 0.1 : 2.7 / (1 + t % 5);
      };
    }
  }

  /** Returns exact gradients of a linear function of slope 1. */
  static Episode linear(int rounds, Weighting weighting) {
    return new Episode(rounds, Bowl.Curve.LINEAR, 1, Jitter.RANDOM, 0, weighting, 0);
  }

  static Arbitrary<Episode> arbitrary(List<Weighting> weightings) {
    return Combinators.combine(
            Reals.integers(1, 60),
            Arbitraries.<Bowl.Curve>of(List.of(Bowl.Curve.values())),
            Arbitraries.<Double>of(0.0, 0.125, 1.0, 100.0),
            Arbitraries.<Jitter>of(List.of(Jitter.values())),
            Arbitraries.<Double>of(0.0, 0.0, 0.01, 1.0, 30.0),
            Arbitraries.<Weighting>of(weightings),
            Reals.integers(0, 9999))
        .<Episode>as(Episode::new);
  }

  Bowl bowl(Ground<?> ground, boolean twisted) {
    return new Bowl(curve, tilt, twisted, ground, new Dice(seed, 1));
  }

  /** Returns the noise of one path. */
  Trial.Disturbance disturbance(Bowl bowl) {
    Dice dice = new Dice(seed, 2);
    return (step, w) -> {
      double[] random = dice.direction(w.length);
      return switch (jitter) {
        case RANDOM -> Euclid.times(sigma * dice.fraction(), random);
        case SPIKY -> Euclid.times(sigma * (dice.fraction() < 0.1 ? 100 : 0.1), random);
        case HOSTILE ->
            Euclid.times(-sigma, Euclid.unit(Plain.points(1, w, -1, bowl.centre), random));
      };
    };
  }
}
