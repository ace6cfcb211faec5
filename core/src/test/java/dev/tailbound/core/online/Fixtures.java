package dev.tailbound.core.online;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Space;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.function.Executable;

/** What the tests of the convex methods share. */
final class Fixtures {
  static final Space<double[]> DOUBLES = Space.doubles();
  static final Space<float[]> FLOATS = Space.floats();

  private Fixtures() {}

  /** Every conversion, with settings under which gradients of about unit size are clipped. */
  enum Method {
    AVERAGED,
    AVERAGED_WITH_HINTS,
    ANYTIME,
    OPTIMISTIC,
    LOOK_AHEAD,
    ACCELERATED,
    CLIPPED_GROWING,
    CLIPPED_CONSTANT,
    SCHEDULE_FREE;

    <V> Conversion<V> of(Learner<V> learner, Weights weights) {
      return switch (this) {
        case AVERAGED -> Conversion.averaged(learner, weights);
        case AVERAGED_WITH_HINTS -> Conversion.averagedWithHints(learner, weights);
        case ANYTIME -> Conversion.anytime(learner, weights);
        case OPTIMISTIC -> Conversion.optimistic(learner, weights);
        case LOOK_AHEAD -> Conversion.lookAhead(learner, weights);
        case ACCELERATED -> Conversion.accelerated(learner, weights, 3, 0.5);
        case CLIPPED_GROWING -> Conversion.clippedAnytime(learner, weights, 0.75, 1.5, 0.25);
        case CLIPPED_CONSTANT -> Conversion.clippedAnytime(learner, weights, 1.25);
        case SCHEDULE_FREE -> Conversion.scheduleFree(learner, weights, 0.75);
      };
    }
  }

  static <V> List<Learner<V>> learners(Domain<V> domain) {
    return List.of(
        Learner.fixedStep(domain, 0.25),
        Learner.decayingStep(domain, 0.5),
        Learner.adaGradNorm(domain),
        Learner.coinBetting(domain, 1000, 2000));
  }

  static List<Space<?>> spaces() {
    return List.of(DOUBLES, FLOATS, Space.doubles(Kernel.scalar()), Space.floats(Kernel.scalar()));
  }

  static <V> Domain<V> cube(Space<V> space, int dimension, double from, double to) {
    return Domain.box(space, filled(space, dimension, from), filled(space, dimension, to));
  }

  static <V> V filled(Space<V> space, int dimension, double value) {
    double[] entries = new double[dimension];
    Arrays.fill(entries, value);
    return space.of(entries);
  }

  static Loss<double[]> loss(double... entries) {
    return Loss.of(DOUBLES, entries);
  }

  /** Entries in [−1, 1] that a float holds exactly. */
  static double[] gradient(Random random, int dimension) {
    double[] g = new double[dimension];
    Arrays.setAll(g, i -> (random.nextInt(2049) - 1024) / 1024.0);
    return g;
  }

  /** Everything that a run shows. */
  static <V> String shown(Space<V> space, ConversionRun<V> run) {
    return Arrays.deepToString(
        new Object[] {
          space.toDoubles(run.query()),
          space.toDoubles(run.iterate()),
          space.toDoubles(run.learnerPoint()),
          run.steps(),
          run.rounds(),
          run.gradientNorm(),
          run.clipFactor()
        });
  }

  static void assertRefused(String words, Executable action) {
    assertRefused(IllegalArgumentException.class, words, action);
  }

  static void assertRefused(Class<? extends Exception> type, String words, Executable action) {
    String message = assertThrows(type, action).getMessage();
    assertTrue(message.contains(words), message);
  }
}
