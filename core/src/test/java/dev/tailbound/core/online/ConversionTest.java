package dev.tailbound.core.online;

import static dev.tailbound.core.online.Fixtures.DOUBLES;
import static dev.tailbound.core.online.Fixtures.assertRefused;
import static dev.tailbound.core.online.Fixtures.cube;
import static dev.tailbound.core.online.Fixtures.loss;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.NonFiniteGradientException;
import dev.tailbound.core.Space;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConversionTest {
  private static final Weights UNEVEN = t -> t % 3 == 0 ? 0.25 : 1.5 * Math.sqrt((double) t);
  private static final Domain<double[]> BALL = Domain.ball(DOUBLES, 1);
  private static final Learner<double[]> ADAGRAD = Learner.adaGradNorm(BALL);

  @ParameterizedTest
  @EnumSource
  void followsItsEquationsWithEveryLearner(Fixtures.Method method) {
    for (Space<?> space : Fixtures.spaces()) {
      for (int kind = 0; kind < 4; kind++) {
        follow(method, space, kind, new Textbook.Region(true, 0.75), 3, Weights.linear());
        follow(method, space, kind, new Textbook.Region(true, 3), 67, UNEVEN);
        follow(method, space, kind, new Textbook.Region(false, 0.5), 19, UNEVEN);
      }
    }
  }

  private static <V> void follow(
      Fixtures.Method method,
      Space<V> space,
      int kind,
      Textbook.Region region,
      int dimension,
      Weights weights) {
    Random random = new Random(dimension);
    double[] start = Textbook.times(0.25, Fixtures.gradient(random, dimension));
    double[] drift = Fixtures.gradient(random, dimension);
    List<double[]> gradients = new ArrayList<>();
    for (int t = 0; t < 16; t++) {
      gradients.add(
          Textbook.sum(
              t == 5 ? 0 : 0.5, drift, t == 5 ? 0 : 1, Fixtures.gradient(random, dimension)));
    }
    ConversionRun<V> run =
        method
            .of(Fixtures.learners(region.in(space, dimension)).get(kind), weights)
            .start(space.of(start));
    // Each of 16 steps measures a few norms of this dimension, and points are at most 4 long.
    double allowance = 16 * 4 * (dimension + 16) * space.unitRoundoff();
    for (Textbook.Step step :
        Textbook.run(method, new Textbook.Player(kind, region, start), weights, gradients)) {
      String where = space + ", learner " + kind + ", " + region + ", step " + run.steps();
      assertArrayEquals(step.query(), space.toDoubles(run.query()), allowance, where);
      assertArrayEquals(step.learnerPoint(), space.toDoubles(run.learnerPoint()), allowance, where);
      double[] entries = gradients.get((int) run.steps());
      V gradient = space.of(entries);
      run.step(gradient);
      assertArrayEquals(entries, space.toDoubles(gradient), where);
      space.scale(gradient, Double.NaN);
      assertArrayEquals(step.iterate(), space.toDoubles(run.iterate()), allowance, where);
      assertEquals(step.rounds(), run.rounds(), where);
      assertEquals(Textbook.norm(entries), run.gradientNorm(), allowance, where);
      assertEquals(step.clipFactor(), run.clipFactor(), allowance, where);
    }
  }

  @ParameterizedTest
  @EnumSource
  void startsAtACopyOfThePoint(Fixtures.Method method) {
    for (Learner<double[]> learner : Fixtures.learners(BALL)) {
      double[] start = {0.6, -0.8};
      ConversionRun<double[]> run = method.of(learner, Weights.linear()).start(start);
      start[0] = 7;
      assertEquals(
          "[[0.6, -0.8], [0.6, -0.8], [0.6, -0.8], 0, 0, 0.0, 1.0]", Fixtures.shown(DOUBLES, run));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aRefusedGradientChangesNothing(Fixtures.Method method) {
    for (Learner<double[]> learner : Fixtures.learners(BALL)) {
      ConversionRun<double[]> calm = method.of(learner, UNEVEN).start(new double[3]);
      ConversionRun<double[]> pestered = method.of(learner, UNEVEN).start(new double[3]);
      Random random = new Random(1);
      for (int t = 1; t <= 6; t++) {
        double[] bad = {t % 2 == 0 ? Double.NaN : 1, 1e300, Double.NEGATIVE_INFINITY};
        NonFiniteGradientException refusal =
            assertThrows(NonFiniteGradientException.class, () -> pestered.step(bad));
        assertEquals(t, refusal.step());
        assertEquals(t % 2 == 0 ? 0 : 2, refusal.index());
        assertRefused("has length 2", () -> pestered.step(new double[2]));
        double[] g = Fixtures.gradient(random, 3);
        calm.step(g);
        pestered.step(g);
        assertEquals(Fixtures.shown(DOUBLES, calm), Fixtures.shown(DOUBLES, pestered));
      }
    }
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "CLIPPED_.*")
  void refusesALossAboveTheLearnersBoundOnItsBehalf(Fixtures.Method method) {
    Learner<double[]> learner = new Sloppy(BALL, 1);
    ConversionRun<double[]> calm = method.of(learner, t -> 4).start(new double[1]);
    ConversionRun<double[]> pestered = method.of(learner, t -> 4).start(new double[1]);
    assertRefused(
        "the loss of round 1 has norm 1.2, above the learner's bound 1.0",
        () -> pestered.step(new double[] {0.3}));
    for (int t = 0; t < 4; t++) {
      calm.step(new double[] {0.25});
      pestered.step(new double[] {0.25});
      assertEquals(Fixtures.shown(DOUBLES, calm), Fixtures.shown(DOUBLES, pestered));
    }
  }

  /** A user's learner that checks nothing, and plays in the very array that it was given. */
  private record Sloppy(Domain<double[]> domain, double lossBound) implements Learner<double[]> {
    @Override
    public Player<double[]> start(double[] w) {
      return new Player<>() {
        @Override
        public double[] point() {
          return w;
        }

        @Override
        public void update(Loss<double[]> loss) {
          loss.addTo(w, -0.125);
          domain.project(w);
        }
      };
    }
  }

  @Test
  void guardsAUsersLearner(@TempDir Path folder) {
    Conversion<double[]> method = Conversion.optimistic(new Sloppy(BALL, 9), Weights.linear());
    assertRefused("lies outside the ball of radius 1.0", () -> method.start(new double[] {2}));
    double[] start = {0.5};
    ConversionRun<double[]> run = method.start(start);
    run.step(new double[] {2});
    assertEquals(0.5, start[0]);
    assertEquals(0.25, run.learnerPoint()[0]);
    assertRefused(
        UnsupportedOperationException.class,
        "overrides visit",
        () -> run.save(folder.resolve("run")));
  }

  @ParameterizedTest
  @EnumSource
  void theQueryItselfMayBeTheGradient(Fixtures.Method method) {
    for (Learner<double[]> learner : Fixtures.learners(BALL)) {
      ConversionRun<double[]> aliased = method.of(learner, UNEVEN).start(new double[] {0.5, 0.25});
      ConversionRun<double[]> apart = method.of(learner, UNEVEN).start(new double[] {0.5, 0.25});
      for (int t = 0; t < 6; t++) {
        aliased.step(aliased.query());
        apart.step(apart.query().clone());
        assertEquals(Fixtures.shown(DOUBLES, apart), Fixtures.shown(DOUBLES, aliased));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY, Double.MAX_VALUE})
  void aBadWeightIsRefusedBeforeAnyChange(double bad) {
    for (Fixtures.Method method : Fixtures.Method.values()) {
      ConversionRun<double[]> run =
          method.of(ADAGRAD, t -> t == 1 ? 1e300 : bad).start(new double[1]);
      String before = Fixtures.shown(DOUBLES, run);
      assertRefused(
          IllegalStateException.class,
          "the weight of round 2 is",
          () -> run.step(new double[] {1}));
      assertEquals(before, Fixtures.shown(DOUBLES, run));
    }
    assertRefused(
        IllegalStateException.class,
        "round 1",
        () -> Conversion.anytime(ADAGRAD, t -> 0).start(new double[1]));
  }

  @Test
  void theTotalWeightKeepsTermsBelowItsLastDigit() {
    RunningAverage<double[]> average =
        new RunningAverage<>(DOUBLES, t -> t == 1 ? 1 : 0x1p-55, new double[1]);
    for (int t = 0; t < 1024; t++) {
      average.add(average.nextWeight(), new double[] {1});
    }
    assertEquals(1 + 0x1p-45, average.total());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY})
  void refusesBadSettings(double bad) {
    Weights one = Weights.uniform();
    assertRefused("step scale", () -> Conversion.accelerated(ADAGRAD, one, bad, 1));
    assertRefused("first sum", () -> Conversion.accelerated(ADAGRAD, one, 1, bad));
    assertRefused("tau", () -> Conversion.clippedAnytime(ADAGRAD, one, bad));
    assertRefused("G must", () -> Conversion.clippedAnytime(ADAGRAD, one, bad, 2, 0.5));
    assertRefused("moment", () -> Conversion.clippedAnytime(ADAGRAD, one, 1, bad, 0.5));
    assertRefused("delta", () -> Conversion.clippedAnytime(ADAGRAD, one, 1, 2, bad));
  }

  @Test
  void knowsItsLimits() {
    assertEquals(DOUBLES, Conversion.clippedAnytime(ADAGRAD, Weights.uniform(), 1, 2, 0.5).space());
    assertRefused("delta", () -> Conversion.clippedAnytime(ADAGRAD, Weights.uniform(), 1, 2, 0.51));
    assertRefused(
        "bounded domain",
        () ->
            Conversion.accelerated(Learner.fixedStep(Domain.whole(DOUBLES), 1), Weights.linear()));
    Conversion<double[]> method = Conversion.anytime(ADAGRAD, Weights.uniform());
    assertRefused("holds NaN at index 1", () -> method.start(new double[] {0, Double.NaN}));
    assertRefused("at least 1", () -> method.start(new double[0]));
  }

  @Test
  void theAcceleratedMethodLeavesTheDomain() {
    ConversionRun<double[]> run =
        Conversion.accelerated(ADAGRAD, Weights.linear()).start(new double[1]);
    run.step(new double[] {1});
    assertEquals(-4 / Math.sqrt(2), run.iterate()[0], 1e-15);
    assertTrue(BALL.contains(run.learnerPoint()));
  }

  /** On the scalar kernel, since vectors are boxed until the JIT compiler has seen a loop. */
  @ParameterizedTest
  @EnumSource
  void stepsAllocateNothing(Fixtures.Method method) {
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    Space<float[]> space = Space.floats(Kernel.scalar());
    float[] g = {0.5f, -0.25f, 1};
    for (Domain<float[]> domain : List.of(Domain.ball(space, 0.5), cube(space, 3, -0.25, 0.25))) {
      for (Learner<float[]> learner : Fixtures.learners(domain)) {
        ConversionRun<float[]> run = method.of(learner, Weights.uniform()).start(new float[3]);
        for (int t = 0; t < 100; t++) {
          run.step(g);
        }
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int t = 0; t < 1000; t++) {
          run.step(g);
        }
        // The smallest object takes 16 bytes, and the compiler itself may resolve a few strings.
        assertTrue(
            threads.getCurrentThreadAllocatedBytes() - before < 8 * 1000, learner.toString());
      }
    }
  }
}
