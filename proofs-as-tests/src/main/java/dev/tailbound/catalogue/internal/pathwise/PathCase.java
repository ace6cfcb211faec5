package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A short run of Algorithm 1 or 2 on a generated problem.
 *
 * @param single whether the shipped optimiser runs in floats
 */
public record PathCase(
    Landscape landscape,
    Disturbance noise,
    long noiseSeed,
    boolean transported,
    boolean single,
    GeneratedSettings tuning,
    int steps) {

  /** The kinds of gradient noise, all but the first two with infinite variance. */
  public enum Disturbance {
    NONE,
    TWO_POINT,
    PARETO,
    STUDENT_T,
    STABLE,
    MULTIPLICATIVE;

    Problem on(Objective objective, double @Primal [] start) {
      return switch (this) {
        case NONE -> Problem.additive(objective, start, Noise.none());
        case TWO_POINT -> Problem.additive(objective, start, Noise.twoPoint(20, 0.1));
        case PARETO -> Problem.additive(objective, start, Noise.pareto(1.2, 0.2));
        case STUDENT_T -> Problem.additive(objective, start, Noise.studentT(1.5));
        case STABLE -> Problem.additive(objective, start, Noise.stable(1.5, 1));
        case MULTIPLICATIVE -> Problem.multiplicative(objective, start, 1.3);
      };
    }
  }

  static Arbitrary<PathCase> arbitrary() {
    Arbitrary<Boolean> flags = Arbitraries.<Boolean>of(false, true);
    return Combinators.combine(
            Landscape.arbitrary(),
            Arbitraries.<Disturbance>of(Disturbance.values()),
            Arbitraries.longs(),
            flags,
            flags,
            GeneratedSettings.arbitrary(),
            Reals.integers(1, 30))
        .<PathCase>as(PathCase::new);
  }

  /** Returns a run in doubles with exact gradients. */
  static PathCase exact(
      Landscape landscape, boolean transported, GeneratedSettings tuning, int steps) {
    return new PathCase(landscape, Disturbance.NONE, 0, transported, false, tuning, steps);
  }

  /** Runs the optimiser that users get. */
  RecordedPath shipped(Kernel kernel) {
    return single ? shipped(Space.floats(kernel)) : shipped(Space.doubles(kernel));
  }

  private <V> RecordedPath shipped(Space<V> space) {
    Expectation expected = expected(Rounding.of(space));
    Norm<V> norm = Norm.lp(space, landscape.primalExponent());
    MomentumRun<V> run = method().<V>start(norm, expected.settings(), space.of(landscape.point()));
    Problem.Oracle oracle = oracle();
    double @Dual [] gradient = Vectors.zeros(landscape.vectors().dimension());
    List<Step> path = new ArrayList<>();
    for (int t = 1; t <= steps; t++) {
      oracle.sample(space.toDoubles(run.query()), gradient);
      path.add(Step.take(space, run, space.of(gradient)));
    }
    return new RecordedPath(expected, landscape.objective(), path);
  }

  /** Runs the reference, as the change leaves it. */
  RecordedPath plain(UnaryOperator<Reference> change) {
    Expectation expected = expected(Rounding.DOUBLE);
    Step.WithMomentum run = change.apply(expected.reference()).start(landscape.point());
    Problem.Oracle oracle = oracle();
    double @Dual [] gradient = Vectors.zeros(landscape.vectors().dimension());
    List<Step> path = new ArrayList<>();
    for (int t = 1; t <= steps; t++) {
      oracle.sample(run.query(), gradient);
      path.add(RecordedPath.take(run, t, gradient));
    }
    return new RecordedPath(expected, landscape.objective(), path);
  }

  private Method method() {
    return transported ? Method.NIGT : Method.NSGD;
  }

  private Expectation expected(Rounding rounding) {
    return new Expectation(
        Reference.of(method(), new PlainNorm(landscape.primalExponent()), tuning.settings()),
        rounding);
  }

  private Problem.Oracle oracle() {
    return noise
        .on(landscape.objective(), landscape.point())
        .oracle(new SplittableRandom(noiseSeed));
  }
}
