package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.claim.Rounding;
import dev.tailbound.proofs.internal.claim.Seeds;
import dev.tailbound.proofs.internal.generate.Reals;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.List;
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
    Tuning tuning,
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
            Tuning.arbitrary(),
            Reals.integers(1, 30))
        .<PathCase>as(PathCase::new);
  }

  /** Returns a run in doubles with exact gradients. */
  static PathCase exact(Landscape landscape, boolean transported, Tuning tuning, int steps) {
    return new PathCase(landscape, Disturbance.NONE, 0, transported, false, tuning, steps);
  }

  /** Runs the optimiser that users get. */
  List<Transition> shipped(Kernel kernel) {
    return single ? shipped(Space.floats(kernel)) : shipped(Space.doubles(kernel));
  }

  private <V> List<Transition> shipped(Space<V> space) {
    Norm<V> norm = Norm.lp(space, landscape.primalExponent());
    Update update = update(Rounding.of(space));
    @Primal V start = space.of(landscape.point());
    MomentumRun<V> run =
        transported
            ? Nigt.of(norm, update.settings()).start(start)
            : NormalizedSgd.of(norm, update.settings()).start(start);
    Problem.Oracle oracle = oracle();
    double @Dual [] gradient = new double @Dual [space.dimension(start)];
    List<Transition> path = new ArrayList<>();
    for (int t = 1; t <= steps; t++) {
      oracle.sample(space.toDoubles(run.query()), gradient);
      path.add(Transition.take(update, space, run, space.of(gradient)));
    }
    return path;
  }

  /** Runs the plain optimiser, in doubles. */
  List<Transition> plain(Fault fault) {
    double @Primal [] start = landscape.point();
    PlainOptimizer run = new PlainOptimizer(update(Rounding.DOUBLE), fault, start);
    Problem.Oracle oracle = oracle();
    Problem.Oracle twin = oracle();
    double @Dual [] gradient = new double @Dual [start.length];
    double @Dual [] atStart = new double @Dual [start.length];
    List<Transition> path = new ArrayList<>();
    for (int t = 1; t <= steps; t++) {
      oracle.sample(run.state().query, gradient);
      twin.sample(start, atStart);
      path.add(run.step(gradient, atStart));
    }
    return path;
  }

  private Update update(Rounding rounding) {
    return new Update(
        new PlainNorm(landscape.primalExponent()), tuning.settings(), transported, rounding);
  }

  private Problem.Oracle oracle() {
    return noise.on(landscape.objective(), landscape.point()).oracle(Seeds.generator(noiseSeed));
  }
}
