package dev.tailbound.catalogue.internal.shared;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.RateFit;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import java.util.Arrays;

/**
 * How fast each method's gap really falls, with exact gradients. Upper bounds cannot tell a fast
 * method from a slow one here, since they are hundreds of times the gap.
 *
 * <p>F(x) = ½·Σ λ_i·(x_i − 1/√61)² with λ_i = 10^(−i/5) for i = 0, …, 60, so L = 1. Every decade of
 * curvature holds the same share of the distance, and the gap follows the largest curvature that is
 * not yet resolved.
 */
public final class Slopes {
  private static final int CURVED = 61;
  private static final double TARGET = 1 / Math.sqrt(CURVED);
  private static final int FIRST = 100;
  private static final int LAST = 10_000;
  private static final int POINTS = 60;

  /** Where the minimiser lies. */
  public enum Place {
    /** Inside the ball of radius 2. */
    INTERIOR,
    /** On a face of the cube of half-width 2/√61: one more coordinate has the cost −x. */
    BOUNDARY
  }

  /** The methods, with AdaGrad-norm wherever no step is named. */
  public enum Variant {
    GRADIENT_DESCENT("gradient descent, step 1/L"),
    AVERAGED("averaged"),
    ANYTIME("anytime"),
    WEIGHTED("anytime, weights t, no hints"),
    PRESET("optimistic, step 1/(2L√(2t))"),
    OPTIMISTIC("optimistic"),
    LOOK_AHEAD("look-ahead"),
    /** It ignores constraints, and so has no place on the boundary. */
    ACCELERATED("accelerated");

    private final String label;

    Variant(String label) {
      this.label = label;
    }

    private Conversion<double[]> on(Domain<double[]> domain) {
      Learner<double[]> adaptive = Learner.adaGradNorm(domain);
      return switch (this) {
        case GRADIENT_DESCENT ->
            Conversion.averaged(Learner.fixedStep(domain, 1), Weights.uniform());
        case AVERAGED -> Conversion.averaged(adaptive, Weights.uniform());
        case ANYTIME -> Conversion.anytime(adaptive, Weights.uniform());
        case WEIGHTED -> Conversion.anytime(adaptive, Weights.linear());
        case PRESET ->
            Conversion.optimistic(Learner.decayingStep(domain, Math.sqrt(0.125)), Weights.linear());
        case OPTIMISTIC -> Conversion.optimistic(adaptive, Weights.linear());
        case LOOK_AHEAD -> Conversion.lookAhead(adaptive, Weights.linear());
        case ACCELERATED -> Conversion.accelerated(adaptive, Weights.linear());
      };
    }

    public boolean suits(Place place) {
      return this != ACCELERATED || place == Place.INTERIOR;
    }

    @Override
    public String toString() {
      return label;
    }
  }

  private Slopes() {}

  /** Returns 60 values of T from 100 to 10,000, evenly spaced on a log scale. */
  public static double[] rounds() {
    double[] rounds = new double[POINTS];
    for (int k = 0; k < POINTS; k++) {
      rounds[k] = Math.rint(FIRST * Math.pow((double) LAST / FIRST, k / (POINTS - 1.0)));
    }
    return rounds;
  }

  /** Returns the least-squares slope of ln gap on ln T. */
  public static double slope(double[] gaps) {
    return -RateFit.of(rounds(), gaps).rate();
  }

  /** Runs from the origin, and returns the gap at each of the {@link #rounds}. */
  public static double[] gaps(Variant method, Place place, Kernel kernel) {
    Space<double[]> space = Space.doubles(kernel);
    int dimension = place == Place.BOUNDARY ? CURVED + 1 : CURVED;
    double[] corner = new double[dimension];
    Arrays.fill(corner, 2 * TARGET);
    Domain<double[]> domain =
        place == Place.BOUNDARY
            ? Domain.box(space, Vectors.times(-1, corner), Vectors.times(1, corner))
            : Domain.ball(space, 2);
    double[] curvatures = new double[CURVED];
    Arrays.setAll(curvatures, i -> Math.pow(10, -i / 5.0));
    double @Dual [] gradient = Vectors.zeros(dimension);
    Arrays.fill(gradient, -1);

    ConversionRun<double[]> run = method.on(domain).start(Vectors.zeros(dimension));
    double[] rounds = rounds();
    double[] gaps = new double[POINTS];
    for (int k = 0; k < POINTS; k++) {
      while (run.rounds() < (long) rounds[k]) {
        for (int i = 0; i < CURVED; i++) {
          gradient[i] = curvatures[i] * (run.query()[i] - TARGET);
        }
        run.step(gradient);
      }
      double[] x = method == Variant.GRADIENT_DESCENT ? run.learnerPoint() : run.iterate();
      gaps[k] = place == Place.BOUNDARY ? 2 * TARGET - x[CURVED] : 0;
      for (int i = 0; i < CURVED; i++) {
        gaps[k] += curvatures[i] * Vectors.square(x[i] - TARGET) / 2;
      }
    }
    return gaps;
  }
}
