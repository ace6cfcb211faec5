package dev.tailbound.core.online;

import static dev.tailbound.core.online.Fixtures.DOUBLES;
import static dev.tailbound.core.online.Fixtures.FLOATS;
import static dev.tailbound.core.online.Fixtures.assertRefused;
import static dev.tailbound.core.online.Fixtures.cube;
import static dev.tailbound.core.online.Fixtures.loss;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Space;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Finite input of any size gives the answer that ordinary input gives, scaled. */
class ExtremeRangeTest {
  private static <V> double[] path(Space<V> space, Conversion<V> method, int gradientPower) {
    ConversionRun<V> run = method.start(space.zeros(5));
    Random random = new Random(4);
    for (int t = 0; t < 12; t++) {
      double[] g = Fixtures.gradient(random, 5);
      Arrays.setAll(g, i -> Math.scalb(1.5 * g[i], gradientPower));
      run.step(space.of(g));
    }
    return space.toDoubles(run.iterate());
  }

  private static <V> void assertScaleFree(
      Space<V> space, Fixtures.Method method, int[] gradientPowers, int[] lengthPowers) {
    for (boolean ball : new boolean[] {true, false}) {
      Function<Double, Learner<V>> learner =
          size -> Learner.adaGradNorm(new Textbook.Region(ball, size).in(space, 5));
      double[] plain = path(space, method.of(learner.apply(1.0), Weights.linear()), 0);
      for (int gradients : gradientPowers) {
        for (int lengths : lengthPowers) {
          for (double weight : new double[] {1, 0x1p1000, 0x1p-1000}) {
            double size = Math.scalb(1.0, lengths);
            double[] scaled =
                path(space, method.of(learner.apply(size), t -> weight * t), gradients);
            assertArrayEquals(
                plain,
                Textbook.times(1 / size, scaled),
                12 * 21 * space.unitRoundoff(),
                "gradients 2^" + gradients + ", lengths 2^" + lengths + ", weights " + weight);
          }
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"AVERAGED", "AVERAGED_WITH_HINTS", "ANYTIME", "OPTIMISTIC", "LOOK_AHEAD"})
  void adaGradNormIsScaleFree(Fixtures.Method method) {
    assertScaleFree(
        DOUBLES, method, new int[] {-1060, -600, 0, 600, 1023}, new int[] {-960, 0, 1020});
    assertScaleFree(FLOATS, method, new int[] {-136, -70, 0, 70, 127}, new int[] {-96, 0, 124});
  }

  @ParameterizedTest
  @ValueSource(ints = {-1000, -600, 600, 1020})
  void theOthersScaleWithTheirSettings(int power) {
    Domain<double[]> ball = Domain.ball(DOUBLES, 0.125);
    List<Function<Double, Conversion<double[]>>> methods =
        List.of(
            s -> Conversion.optimistic(Learner.fixedStep(ball, 0.125 / s), Weights.linear()),
            s -> Conversion.anytime(Learner.decayingStep(ball, 0.125 / s), Weights.linear()),
            s -> Conversion.anytime(Learner.coinBetting(ball, 4 * s, 8), Weights.uniform()),
            s ->
                Conversion.clippedAnytime(
                    Learner.adaGradNorm(ball), Weights.linear(), s, 1.5, 0.1));
    for (Function<Double, Conversion<double[]>> method : methods) {
      assertArrayEquals(
          path(DOUBLES, method.apply(1.0), 0),
          path(DOUBLES, method.apply(Math.scalb(1.0, power)), power),
          1e-14);
    }
  }

  @Test
  void theAcceleratedMethodSumsSquaresBeyondTheDoubles() {
    Learner<double[]> learner = Learner.adaGradNorm(Domain.ball(DOUBLES, 1));
    assertArrayEquals(
        path(DOUBLES, Conversion.accelerated(learner, Weights.linear(), 4, 0x1p-1000), 0),
        path(DOUBLES, Conversion.accelerated(learner, Weights.linear(), 4, 1), 1023),
        1e-13);
  }

  @Test
  void aClipFactorMayUnderflowWithoutLosingTheGradient() {
    Learner<double[]> learner = Learner.fixedStep(Domain.whole(DOUBLES), 1e200);
    ConversionRun<double[]> run =
        Conversion.clippedAnytime(learner, Weights.uniform(), 1e-200).start(new double[2]);
    run.step(new double[] {3e200, 4e200});
    assertArrayEquals(new double[] {-0.6, -0.8}, run.learnerPoint(), 1e-15);
  }

  @Test
  void aStepBeyondTheDoublesStillLandsOnTheDomain() {
    Learner.Player<double[]> round =
        Learner.fixedStep(Domain.ball(DOUBLES, 5), 1e300).start(new double[] {5, 0});
    round.update(loss(3e300, 4e300));
    assertArrayEquals(new double[] {-3, -4}, round.point(), 1e-14);
    Learner.Player<double[]> square =
        Learner.fixedStep(cube(DOUBLES, 3, -1, 1), 1e300).start(new double[3]);
    square.update(loss(1e300, 0, 0.5e-300));
    assertArrayEquals(new double[] {-1, 0, -0.5}, square.point(), 1e-15);
  }

  @Test
  void theStartCountsInAStepAtTheTopOfTheRange() {
    double r = 0x1p1020;
    Learner.Player<double[]> player =
        Learner.fixedStep(Domain.ball(DOUBLES, r), r).start(new double[] {r, 0});
    player.update(loss(0, -32));
    assertArrayEquals(
        new double[] {r / Math.sqrt(1025), r * (32 / Math.sqrt(1025))}, player.point(), 1e-15 * r);
  }

  @Test
  void aSmallErrorSurvivesBesideHugeEntriesThatCancel() {
    Learner.Player<double[]> player =
        Learner.adaGradNorm(cube(DOUBLES, 2, -1, 1)).start(new double[] {0, 1});
    player.update(loss(0, 0), loss(1.5e308, 0));
    player.update(loss(1.5e308, 1e-300));
    assertArrayEquals(new double[] {-1, -1}, player.point(), 1e-15);
  }

  @Test
  void aLossPairsBeyondTheDoubles() {
    Loss<double[]> loss = new Loss<>(DOUBLES);
    loss.borrow(0x1p-1000, new double[] {0x1p1000, 0x1p1001});
    assertEquals(0x3p900, loss.at(new double[] {0x1p900, 0x1p900}));
    loss.borrow(0x1p1000, new double[] {0x1p-1000, 0x1p-999});
    assertEquals(0x3p-900, loss.at(new double[] {0x1p-900, 0x1p-900}));
  }

  @Test
  void aDivergingRunIsStoppedWhileItIsStillFinite() {
    Domain<double[]> whole = Domain.whole(DOUBLES);
    for (Conversion<double[]> method :
        List.of(
            Conversion.anytime(Learner.coinBetting(whole, 1, 1), Weights.uniform()),
            Conversion.optimistic(Learner.fixedStep(whole, 1e305), Weights.uniform()),
            Conversion.accelerated(Learner.fixedStep(whole, 1), Weights.uniform(), 1e308, 1))) {
      ConversionRun<double[]> run = method.start(new double[1]);
      String[] before = {""};
      assertRefused(
          ArithmeticException.class,
          "could overflow a double",
          () -> {
            for (int t = 0; t < 2000; t++) {
              before[0] = Fixtures.shown(DOUBLES, run);
              run.step(new double[] {1});
            }
          });
      assertEquals(before[0], Fixtures.shown(DOUBLES, run));
      double furthest = Math.min(run.learnerPoint()[0], run.iterate()[0]);
      assertTrue(Double.isFinite(furthest) && furthest < -Double.MAX_VALUE / 8, before[0]);
    }
  }

  @Test
  void hintsCountTowardsDivergence() {
    Learner.Player<float[]> player = Learner.fixedStep(Domain.whole(FLOATS), 2).start(new float[1]);
    Loss<float[]> zero = Loss.of(FLOATS, new float[1]);
    assertThrows(
        ArithmeticException.class, () -> player.update(zero, Loss.of(FLOATS, new float[] {1e38f})));
    player.update(zero, Loss.of(FLOATS, new float[] {5e37f}));
    assertThrows(ArithmeticException.class, () -> player.update(zero));
    assertEquals(-1e38f, player.point()[0]);

    Learner.Player<float[]> far =
        Learner.fixedStep(Domain.whole(FLOATS), 1).start(new float[] {Float.MAX_VALUE});
    far.update(Loss.of(FLOATS, new float[] {-1e30f}));
    assertThrows(
        ArithmeticException.class, () -> far.update(Loss.of(FLOATS, new float[] {-2e31f})));
    assertEquals(Float.MAX_VALUE, far.point()[0]);
  }
}
