package dev.tailbound.core;

import static dev.tailbound.core.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Muon, Scion and Lion, and the parts of Algorithms 1 and 2 that they are made of. */
class MuonTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;
  private static final Schedule ONE = Schedule.constant(1);
  private static final Space<double[]> DOUBLES = Space.doubles();
  private static final MatrixShape TALL = new MatrixShape(3, 2);

  static <V> NormalizedSgd<V> golden(Space<V> space) {
    return Muon.of(space, List.of(TALL), Schedule.constant(0.1));
  }

  /** Starts at W_ij = (i − j)/4, and takes g_t,ij = ((ti + t²j + ij) mod 5) − 2 three times. */
  static <V> double[] goldenEnd(Algorithm<V> method) {
    Space<V> space = method.space();
    Run<V> run = method.start(space.of(0, -0.25, 0.25, 0, 0.5, 0.25));
    for (int t = 1; t <= 3; t++) {
      V g = space.zeros(6);
      for (int i = 1; i <= 3; i++) {
        for (int j = 1; j <= 2; j++) {
          space.set(g, 2 * i + j - 3, (t * i + t * t * j + i * j) % 5 - 2);
        }
      }
      run.step(g);
    }
    return space.toDoubles(run.iterate());
  }

  /** Three steps of about 0.125, whose 11 roundings an iteration may each grow. */
  private static double allowed(Space<?> space) {
    return 3 * 0.125 * 11 * Matrices.growth(4, 5) * space.unitRoundoff();
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void reachesTheGoldenVectors(Space<V> space) {
    assertArrayEquals(
        new double[] {
          -0.086775221, -0.185715902, 0.518713385, -0.056143693, 0.519365235, 0.479476405
        },
        goldenEnd(golden(space)),
        5e-10 + allowed(space));
    assertArrayEquals(
        new double[] {
          -0.064484065, -0.078916375, 0.544407971, 0.003915521, 0.518291148, 0.510525057
        },
        goldenEnd(golden(space).withGradientShare(0)),
        5e-10 + allowed(space));
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void theSizeOfTheGradientsDoesNotMatter(Space<V> space) {
    List<MatrixShape> shapes = List.of(TALL, MatrixShape.row(2));
    Schedule rate = Schedule.constant(0.1);
    for (Algorithm<V> method :
        List.of(
            Muon.of(space, shapes, rate), Scion.of(space, shapes, rate), Lion.of(space, rate))) {
      double[] atOne = null;
      for (double scale : Matrices.scales(space)) {
        Random random = new Random(1);
        Run<V> run = method.start(space.zeros(8));
        for (int t = 1; t <= 3; t++) {
          run.step(Spaces.gaussian(space, 8, scale, random));
        }
        atOne = atOne == null ? space.toDoubles(run.iterate()) : atOne;
        assertArrayEquals(atOne, space.toDoubles(run.iterate()), 2 * allowed(space));
      }
    }
  }

  @Test
  void scionScalesEachMatrixByItsShapeAndHasPlainMomentum() {
    List<MatrixShape> shapes = List.of(new MatrixShape(4, 1), new MatrixShape(1, 4));
    NormalizedSgd<double[]> scion = Scion.of(DOUBLES, shapes, ONE);
    assertEquals(0.9, scion.settings().beta());
    assertEquals(List.of(0.0, 0.0), List.of(scion.gradientShare(), scion.weightDecay()));
    Run<double[]> run = scion.start(new double[8]);
    run.step(new double[] {7, 0, 0, 0, 0, 0, 0, -3});
    Norm<double[]> single = NewtonSchulz.muon().applyTo(Norm.spectral(DOUBLES, MatrixShape.row(1)));
    double unit = Matrices.direction(single, new double[] {1})[0];
    assertArrayEquals(
        new double[] {-2 * unit, 0, 0, 0, 0, 0, 0, unit / 2}, run.iterate(), 8 * allowed(DOUBLES));
  }

  /** In l_1, the dual of the step's norm, the gradient would measure 7 and not 5. */
  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void bothAlgorithmsClipInOneNormAndStepInAnother(Space<V> space) {
    Norm<V> signs = Norm.lp(space, INFINITY);
    Norm<V> l2 = Norm.euclidean(space);
    Settings settings = Settings.ofBeta(ONE, 0.5, 2.5);
    for (MomentumRun<V> run :
        List.of(
            NormalizedSgd.of(signs, settings).withClipNorm(l2).start(space.zeros(2)),
            Nigt.of(signs, settings).withClipNorm(l2).start(space.zeros(2)))) {
      run.step(space.of(3, -4));
      assertEquals(List.of(5.0, 0.5), List.of(run.gradientNorm(), run.clipFactor()));
      assertArrayEquals(new double[] {0.75, -1}, space.toDoubles(run.momentum()));
      assertEquals(List.of(1.75, 1.75), List.of(run.momentumNorm(), run.alignment()));
      assertArrayEquals(new double[] {-1, 1}, space.toDoubles(run.iterate()));
    }
  }

  @Test
  void nesterovBlendsInTheClippedGradientAndKeepsTheMomentum() {
    MomentumRun<double[]> run =
        NormalizedSgd.of(Norm.euclidean(DOUBLES), Settings.ofBeta(ONE.burnIn(1), 0.5, 16))
            .withNesterov()
            .start(new double[2]);
    run.step(new double[] {0, 1024});
    run.step(new double[] {2, 0});
    // m = (1, 4), and u = m/2 + g/2 = (1.5, 2).
    assertArrayEquals(new double[] {1, 4}, run.momentum());
    assertEquals(Math.sqrt(17), run.momentumNorm());
    assertEquals(2.5, run.alignment());
    assertArrayEquals(new double[] {-0.6, -0.8}, run.iterate(), 0x1p-52);
  }

  @Test
  void aBlendThatCancelsStandsStillAndLosesNoMomentum() {
    MomentumRun<double[]> run =
        NormalizedSgd.of(Norm.euclidean(DOUBLES), Settings.ofBeta(ONE, 0.5, INFINITY))
            .withNesterov()
            .start(new double[1]);
    run.step(new double[] {12});
    run.step(new double[] {-2});
    assertEquals(List.of(-1.0, 2.0), List.of(run.iterate()[0], run.momentum()[0]));
  }

  @Test
  void theAlignmentIsTheStepsPairingOverItsLargestLength() {
    NormalizedSgd<double[]> muon = Muon.of(DOUBLES, List.of(TALL), ONE).withGradientShare(0);
    MomentumRun<double[]> run = muon.start(new double[6]);
    run.step(new double[] {1, 2, 3, 4, 5, 7});
    double pairing = -DOUBLES.pair(run.momentum(), run.iterate());
    assertEquals(pairing / 1.2024, run.alignment(), 32 * 0x1p-53);
    double nuclear = Matrices.lp(Matrices.values(TALL, run.momentum()), 1);
    assertEquals(Math.sqrt(1.5) * nuclear, run.momentumNorm(), 32 * 0x1p-53);
  }

  @Test
  void decayFollowsTheRateEvenWithNoGradient() {
    Run<double[]> run =
        NormalizedSgd.of(Norm.euclidean(DOUBLES), Settings.ofBeta(ONE.warmUp(2), 0, 1))
            .withWeightDecay(0.5)
            .start(new double[] {8});
    run.step(new double[] {0});
    assertEquals(6, run.iterate()[0]);
    run.step(new double[] {1});
    assertEquals(2, run.iterate()[0]);
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void aBlockWhoseGradientsEndComesToRest(Space<V> space) {
    List<MatrixShape> shapes = List.of(MatrixShape.row(1), MatrixShape.row(1));
    Run<V> run =
        Scion.of(space, shapes, Settings.ofBeta(ONE, 0.75, INFINITY)).start(space.zeros(2));
    run.step(space.of(1, 1));
    // 0.75^2600 is below every double.
    for (int t = 0; t < 2600; t++) {
      run.step(space.of(1, 0));
    }
    double[] before = space.toDoubles(run.iterate());
    run.step(space.of(1, 0));
    assertTrue(space.get(run.iterate(), 0) < before[0]);
    assertEquals(before[1], space.get(run.iterate(), 1));
  }

  @Test
  void lionWithEqualBetasIsSignum() {
    assertEquals(0, Lion.of(DOUBLES, Settings.ofBeta(ONE, 0.9, 1), 0.9).gradientShare());
    assertEquals(0, Lion.of(DOUBLES, Settings.ofBeta(ONE, 0, 1), 0).gradientShare());
    assertEquals(1, Lion.of(DOUBLES, Settings.ofBeta(ONE, 0.9, 1), 0).gradientShare());
  }

  @Test
  void badSettingsAreRefused() {
    Settings settings = Settings.ofBeta(ONE, 0.5, 1);
    NormalizedSgd<double[]> plain = NormalizedSgd.of(Norm.euclidean(DOUBLES), settings);
    for (double bad : new double[] {-1, Double.NaN, INFINITY}) {
      assertRefused("the weight decay", () -> plain.withWeightDecay(bad));
      assertRefused("the gradient's share", () -> plain.withGradientShare(bad));
      assertRefused("beta1", () -> Lion.of(DOUBLES, settings, bad));
    }
    assertRefused("from 0 to beta2 = 0.5", () -> Lion.of(DOUBLES, settings, 0.6));
    assertRefused(
        "the blocks hold 6 entries, but the point has length 5",
        () -> golden(DOUBLES).start(new double[5]));
    Norm<double[]> other = Norm.lp(DOUBLES, 1.5);
    for (NormalizedSgd<double[]> dense :
        List.of(plain.withNesterov(), plain.withWeightDecay(1), plain.withClipNorm(other))) {
      assertRefused("sparse steps take no", () -> dense.startSparse(new double[2]));
    }
    assertRefused(
        "sparse steps take no",
        () -> Nigt.of(other, settings).withClipNorm(plain.norm()).startSparse(new double[2]));
  }
}
