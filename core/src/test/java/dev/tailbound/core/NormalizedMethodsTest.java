package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Algorithms 1 and 2. */
class NormalizedMethodsTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;
  private static final Schedule ONE = Schedule.constant(1);

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void reachTheWorkedValues(Space<V> space) {
    Norm<V> norm = Norm.euclidean(space);
    Settings settings = Settings.ofBeta(ONE, 0.5, 5);
    double allowed = 5e-10 + 32 * space.unitRoundoff();
    assertArrayEquals(
        new double[] {1.836256033, 1.236995605},
        Methods.descendBowl(space, NormalizedSgd.of(norm, settings).start(space.of(3, 4)), 3),
        allowed);
    assertArrayEquals(
        new double[] {1.714148451, 1.297171781},
        Methods.descendBowl(space, Nigt.of(norm, settings).start(space.of(3, 4)), 3),
        allowed);
  }

  /** Each step is held against its equations, through the norm that the oracle has checked. */
  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void followTheirEquations(Space<V> space) {
    Random random = new Random(1);
    for (double a : new double[] {1, 1.01, 1.5, 1.6, 2, 3, INFINITY}) {
      for (double alpha : new double[] {0.25, 1}) {
        for (int n : new int[] {1, 5, 77}) {
          Norm<V> norm = Norm.lp(space, a);
          Settings settings = Settings.ofAlpha(t -> t == 3 ? 0 : 1.0 / t, alpha, 2);
          V start = Spaces.gaussian(space, n, 1, random);
          MomentumRun<V> plain = NormalizedSgd.of(norm, settings).start(start);
          MomentumRun<V> ahead = Nigt.of(norm, settings).start(start);
          for (double scale : new double[] {0.01, 10, 1, 0.01, 1e30}) {
            V g = Spaces.gaussian(space, n, scale, random);
            assertStep(norm, settings, plain, g, 0);
            assertStep(norm, settings, ahead, g, (1 - alpha) / alpha);
          }
        }
      }
    }
  }

  /** Each entry is a few roundings away from terms whose sizes the allowances add up. */
  private static <V> void assertStep(
      Norm<V> norm, Settings settings, MomentumRun<V> run, V g, double lead) {
    Space<V> space = norm.space();
    double[] w = space.toDoubles(run.iterate());
    double[] m = space.toDoubles(run.momentum());
    double[] entries = space.toDoubles(g);
    run.step(g);
    assertArrayEquals(entries, space.toDoubles(g));

    double few = 8 * space.unitRoundoff();
    double clip = Math.min(1, settings.tau() / norm.dual(g));
    assertEquals(norm.dual(g), run.gradientNorm());
    assertEquals(clip, run.clipFactor(), few * clip);
    assertEquals(1, run.momentumNorm() / norm.dual(run.momentum()), few + w.length * few / 8);
    double eta = settings.schedule().rate(run.steps());
    V direction = space.zeros(w.length);
    norm.direction(run.momentum(), direction);
    for (int i = 0; i < w.length; i++) {
      double fresh = settings.alpha() * clip * entries[i];
      assertEquals(
          settings.beta() * m[i] + fresh,
          space.get(run.momentum(), i),
          few * (Math.abs(m[i]) + Math.abs(fresh)));
      double move = eta * space.get(direction, i);
      double allowed =
          few * Math.abs(w[i]) + (few + w.length * few / 8) * (1 + lead) * Math.abs(move);
      assertEquals(w[i] - move, space.get(run.iterate(), i), allowed);
      assertEquals(w[i] - (1 + lead) * move, space.get(run.query(), i), allowed);
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void stepAlikeAtEveryScale(Space<V> space) {
    int top = Spaces.isFloat(space) ? 125 : 1021;
    for (double a : new double[] {1, 1.5, 1.6, 2, 3}) {
      Norm<V> norm = Norm.lp(space, a);
      V direction = space.zeros(2);
      norm.direction(space.of(7, -6), direction);
      for (int gradient : new int[] {-top, 0, top}) {
        for (int rate : new int[] {20 - top, 0, top - 20}) {
          for (double tau : new double[] {INFINITY, Math.scalb(1.0, 4 - top)}) {
            Settings settings = Settings.ofBeta(Schedule.constant(Math.scalb(1.0, rate)), .75, tau);
            Run<V> run = Nigt.of(norm, settings).start(space.zeros(2));
            run.step(space.of(Math.scalb(7.0, gradient), Math.scalb(-6.0, gradient)));
            for (int i = 0; i < 2; i++) {
              double expected = -space.get(direction, i);
              double allowed = 32 * space.unitRoundoff();
              assertEquals(expected, Math.scalb(space.get(run.iterate(), i), -rate), allowed);
              assertEquals(expected, Math.scalb(space.get(run.query(), i), -rate) / 4, allowed);
            }
          }
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void mixAHugeGradientIntoTheMomentum(Space<V> space) {
    Settings settings = Settings.ofAlpha(ONE, 0.25, 0x5p-20);
    MomentumRun<V> run = NormalizedSgd.of(Norm.euclidean(space), settings).start(space.zeros(2));
    run.step(space.of(0x1p-20, 0));
    run.step(space.of(0.75 * Spaces.maxValue(space), Spaces.maxValue(space)));
    assertArrayEquals(
        new double[] {0xfp-24, 0x1p-20},
        space.toDoubles(run.momentum()),
        0x8p-20 * space.unitRoundoff());
    assertEquals(Math.hypot(0xfp-24, 0x1p-20), run.momentumNorm(), 0x10p-20 * space.unitRoundoff());
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void restOnlyWithoutMomentum(Space<V> space) {
    for (Algorithm<V> method :
        Methods.normalised(Norm.euclidean(space), Settings.ofBeta(ONE, 0.5, 5))) {
      Run<V> run = method.start(space.of(3, 4));
      run.step(space.zeros(2));
      assertArrayEquals(new double[] {3, 4}, space.toDoubles(run.query()));
      run.step(space.of(0x1p-100, 0));
      run.step(space.zeros(2));
      assertArrayEquals(new double[] {1, 4}, space.toDoubles(run.iterate()));
      run.step(space.of(-0x1p-102, 0));
      assertArrayEquals(new double[] {1, 4}, space.toDoubles(run.iterate()));
      assertArrayEquals(new double[] {1, 4}, space.toDoubles(run.query()));
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void stopOnceTheMomentumIsSubnormal(Space<V> space) {
    Settings settings = Settings.ofBeta(ONE, 0.9, 5);
    MomentumRun<V> run = NormalizedSgd.of(Norm.euclidean(space), settings).start(space.zeros(1));
    run.step(space.of(1));
    int moves = 1 + (int) (Math.log(10 * space.minNormal()) / Math.log(0.9));
    for (int t = 2; t < moves + 10; t++) {
      double before = space.get(run.iterate(), 0);
      run.step(space.zeros(1));
      double moved = before - space.get(run.iterate(), 0);
      assertEquals(t <= moves ? 1 : 0, moved, 4 * t * space.unitRoundoff());
    }
    assertEquals(0, run.momentumNorm());
    assertEquals(0, space.get(run.momentum(), 0));
  }

  /** With α = 2^−12 an entry sticks near 2^−138, and 8,192 of them have a normal l_1 norm. */
  @ParameterizedTest
  @MethodSource(Spaces.FLOATS)
  void stopWhenEveryEntryIsStuck(Space<float[]> space) {
    Settings settings = Settings.ofAlpha(ONE, 0x1p-12, 1);
    MomentumRun<float[]> run =
        NormalizedSgd.of(Norm.lp(space, INFINITY), settings).start(new float[8192]);
    float[] g = new float[8192];
    Arrays.fill(g, 0x802p-137f);
    run.step(g);
    run.step(new float[8192]);
    run.step(new float[8192]);
    assertTrue(run.momentumNorm() > Float.MIN_NORMAL);
    run.step(new float[8192]);
    assertEquals(0, run.momentumNorm());
    assertEquals(-3, run.iterate()[0], 1e-6);
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void gatherMomentumDuringBurnIn(Space<V> space) {
    Settings settings = Settings.ofBeta(ONE.burnIn(2), 0.5, 100);
    MomentumRun<V> run = Nigt.of(Norm.euclidean(space), settings).start(space.of(7));
    run.step(space.of(4));
    run.step(space.of(4));
    assertArrayEquals(new double[] {2, 7, 7, 3, 3, 3, 4, 1}, Methods.visibleState(space, run));
    run.step(space.of(5));
    assertArrayEquals(new double[] {3, 6, 5, 4, 4, 4, 5, 1}, Methods.visibleState(space, run));
  }

  @ParameterizedTest
  @MethodSource(Spaces.DOUBLES)
  void keepEveryDigitOfATinyAlpha(Space<double[]> space) {
    Settings settings = Settings.ofAlpha(ONE, 1e-8, 5);
    MomentumRun<double[]> run = Nigt.of(Norm.euclidean(space), settings).start(new double[1]);
    run.step(new double[] {1});
    assertEquals(1e-8, run.momentum()[0]);
    assertEquals(-1e8, run.query()[0], 1e8 * 4 * space.unitRoundoff());
  }
}
