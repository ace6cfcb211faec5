package dev.tailbound.proofs.internal.law;

import dev.tailbound.concentration.ClippedMean;
import dev.tailbound.concentration.TruncatedSum;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CostlyProblem;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.internal.common.Seeds;
import dev.tailbound.proofs.internal.shared.campaign.Distribution;
import dev.tailbound.proofs.internal.shared.campaign.FailureRate;
import dev.tailbound.proofs.internal.shared.campaign.MeanLimits;
import dev.tailbound.proofs.reference.Evaluation;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * That a problem's stochastic gradients are unbiased and have their declared moments, at the start
 * and a few points around it. Each of its at most 49 tests has the level {@link FailureRate#LEVEL}.
 */
public final class OracleLaw {
  private static final double[] MOMENTS = {2, 1.8, 1.5, 1.25, 1.1};
  private static final int POINTS = 4;
  private static final int MOST_SAMPLES = 100_000;
  private static final int FEWEST_SAMPLES = 2_000;
  private static final double MOST_ENTRIES = 5e6;

  private final Problem problem;
  private final Norm<double[]> norm;
  private final int samples;
  private final long seed = Seeds.fromSystemProperty();

  public OracleLaw(Problem problem) {
    this.problem = problem;
    this.norm = problem.objective().norm();
    this.samples =
        (int)
            Math.max(
                FEWEST_SAMPLES,
                Math.min(MOST_SAMPLES, MOST_ENTRIES / problem.objective().dimension()));
  }

  /** Returns the largest radius of the tests for a bias. */
  public double check() {
    RandomGenerator random = Seeds.generator(seed);
    Problem.Oracle oracle = problem.oracle(Seeds.generator(Seeds.derive(seed, 1)));
    double @Primal [] start = problem.start();
    double scale = 1 + Arrays.stream(start).map(Math::abs).max().orElse(0);
    // The G of such a problem is only the one at its start.
    boolean everywhere = !(problem instanceof CostlyProblem costly) || costly.momentIsBounded();
    double radius = 0;
    for (int k = 0; k < (everywhere ? POINTS : 1); k++) {
      double @Primal [] offset = Vectors.times(1, random.doubles(start.length, -1, 1).toArray());
      radius =
          Math.max(
              radius, checkAt(Vectors.points(1, start, k * scale / 2, offset), oracle, k == 0));
    }
    return radius;
  }

  /**
   * One batch of samples tests the moments and suggests a direction, along which another is tested.
   */
  private double checkAt(double @Primal [] w, Problem.Oracle oracle, boolean alsoInL2) {
    Evaluation truth = new Evaluation(problem.objective(), w);
    BiasTest test = sharpestTest(truth.gradientError);
    double[] sizes = new double[samples];
    double[] noises = new double[samples];
    double[] lengths = new double[samples];
    double @Dual [] suspected = Vectors.zeros(w.length);
    for (int i = 0; i < samples; i++) {
      double @Dual [] sample = sample(oracle, w);
      double @Dual [] noise = Vectors.gradients(1, sample, -1, truth.gradient);
      sizes[i] = norm.dual(sample);
      noises[i] = norm.dual(noise);
      lengths[i] = norm.space().euclideanNorm(sample);
      suspected =
          Vectors.gradients(1, suspected, 1.0 / samples, Vectors.clip(norm, noise, test.tau));
    }
    for (double p : MOMENTS) {
      requireMoment("G", sizes, p, declared(problem::momentBound, p) + truth.gradientError, w);
      requireMoment("σ", noises, p, declared(problem::noiseMoment, p) + truth.gradientError, w);
      if (alsoInL2) {
        requireMoment(
            "S",
            lengths,
            p,
            declared(problem::euclideanMomentBound, p) * (1 + Rounding.DOUBLE.ofNorm(w.length)),
            w);
      }
    }
    double @Primal [] u = Vectors.direction(norm, suspected);
    ClippedMean<double[]> along = ClippedMean.of(Norm.euclidean(Space.doubles()), 1, test.tau);
    for (int i = 0; i < samples; i++) {
      along.add(
          new double @Dual [] {
            Vectors.pair(Vectors.gradients(1, sample(oracle, w), -1, truth.gradient), u)
          });
    }
    double radius = along.radius(test.moment, test.sigma, FailureRate.LEVEL) + truth.gradientError;
    if (Math.abs(along.mean()[0]) > radius) {
      throw failure(
          "the problem's gradients are biased: along "
              + WorstCase.show(u)
              + " their clipped mean is off ∇F(w) by "
              + along.mean()[0]
              + ", where chance explains "
              + radius,
          w,
          null);
    }
    return radius;
  }

  private record BiasTest(double moment, double sigma, double tau, double radius) {}

  private BiasTest sharpestTest(double rounding) {
    BiasTest best = null;
    for (double p : MOMENTS) {
      double sigma = declared(problem::noiseMoment, p) + rounding;
      if (Double.isFinite(sigma)) {
        double tau =
            ClippedMean.bestClipLevel(Smoothness.HILBERT, p, sigma, samples, FailureRate.LEVEL);
        double radius =
            TruncatedSum.of(Smoothness.HILBERT, p, tau)
                .plusRepeated(samples, 1.0 / samples, sigma)
                .sharp()
                .deviation(FailureRate.LEVEL);
        best = best == null || radius < best.radius ? new BiasTest(p, sigma, tau, radius) : best;
      }
    }
    if (best == null) {
      throw new IllegalArgumentException(
          "the objective is right, but no samples can show a bias unless the noise has a known moment of order 1.1 or more; override Problem.noiseMoment, or call Laws.checkObjective");
    }
    return best;
  }

  /** A problem refuses a moment that is infinite. */
  private static double declared(DoubleUnaryOperator bound, double p) {
    try {
      return bound.applyAsDouble(p);
    } catch (IllegalArgumentException infinite) {
      return Double.POSITIVE_INFINITY;
    }
  }

  private void requireMoment(
      String name, double[] sizes, double p, double bound, double @Primal [] w) {
    if (bound == Double.POSITIVE_INFINITY) {
      return;
    }
    Distribution powers = new Distribution();
    for (double size : sizes) {
      powers.add(Math.pow(size, p));
    }
    double least =
        Math.pow(
            new MeanLimits(powers, 0, Double.POSITIVE_INFINITY, FailureRate.LEVEL).lower(), 1 / p);
    if (!(least <= bound)) {
      throw failure(
          "the problem's "
              + name
              + " is wrong: for the moment "
              + p
              + " it is "
              + bound
              + ", and samples show at least "
              + least,
          w,
          null);
    }
  }

  private double @Dual [] sample(Problem.Oracle oracle, double @Primal [] w) {
    double @Dual [] sample = new double @Dual [w.length];
    try {
      oracle.sample(w, sample);
    } catch (RuntimeException e) {
      throw failure("the problem's oracle threw " + e, w, e);
    }
    if (!Arrays.stream(sample).allMatch(Double::isFinite)) {
      throw failure("the problem's oracle gave the gradient " + WorstCase.show(sample), w, null);
    }
    return sample;
  }

  private AssertionError failure(String what, double[] w, @Nullable Throwable cause) {
    return new AssertionError(
        what
            + "\n  at w = "
            + WorstCase.show(w)
            + "\n  found with -D"
            + Seeds.PROPERTY
            + "="
            + seed,
        cause);
  }
}
