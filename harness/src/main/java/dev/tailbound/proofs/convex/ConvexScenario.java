package dev.tailbound.proofs.convex;

import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.reference.Vectors;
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
public record ConvexScenario(
    int rounds,
    ConvexFunction.Profile profile,
    double tilt,
    Jitter jitter,
    double sigma,
    Weighting weighting,
    int seed) {
  /** Noise for a single path. A pathwise statement allows any, so it need not have mean zero. */
  public enum Jitter {
    RANDOM,
    /** Mostly small, and now and then a hundred times the size. */
    SPIKY,
    /** Pushes the learner away from the function's centre. */
    HOSTILE
  }

  /** The weights α_t. */
  public enum Weighting {
    UNIFORM,
    LINEAR,
    SQUARE,
    /** Rising and falling. */
    UNEVEN;

    public Weights weights() {
      return switch (this) {
        case UNIFORM -> Weights.uniform();
        case LINEAR -> Weights.linear();
        case SQUARE -> t -> (double) t * t;
        case UNEVEN -> t -> t % 3 == 0 ? 0.1 : 2.7 / (1 + t % 5);
      };
    }
  }

  /** Returns exact gradients of a linear function of slope 1. */
  public static ConvexScenario linear(int rounds, Weighting weighting) {
    return new ConvexScenario(
        rounds, ConvexFunction.Profile.LINEAR, 1, Jitter.RANDOM, 0, weighting, 0);
  }

  public static Arbitrary<ConvexScenario> arbitrary(List<Weighting> weightings) {
    return Combinators.combine(
            Reals.integers(1, 60),
            Arbitraries.<ConvexFunction.Profile>of(List.of(ConvexFunction.Profile.values())),
            Arbitraries.<Double>of(0.0, 0.125, 1.0, 100.0),
            Arbitraries.<Jitter>of(List.of(Jitter.values())),
            Arbitraries.<Double>of(0.0, 0.0, 0.01, 1.0, 30.0),
            Arbitraries.<Weighting>of(weightings),
            Reals.integers(0, 9999))
        .<ConvexScenario>as(ConvexScenario::new);
  }

  /** Returns the function. Twist it only on a domain that holds its last coordinate at zero. */
  public ConvexFunction function(StartedDomain<?> region, boolean twisted) {
    return new ConvexFunction(profile, tilt, twisted, region, new RandomChoices(seed, 1));
  }

  /** Returns the noise of one path. */
  public ConversionSetup.Disturbance disturbance(ConvexFunction function) {
    RandomChoices random = new RandomChoices(seed, 2);
    return (step, w) -> {
      double[] anywhere = random.direction(w.length);
      return switch (jitter) {
        case RANDOM -> Vectors.times(sigma * random.fraction(), anywhere);
        case SPIKY -> Vectors.times(sigma * (random.fraction() < 0.1 ? 100 : 0.1), anywhere);
        case HOSTILE ->
            Vectors.times(
                -sigma, Vectors.unit(Vectors.points(1, w, -1, function.centre), anywhere));
      };
    };
  }
}
