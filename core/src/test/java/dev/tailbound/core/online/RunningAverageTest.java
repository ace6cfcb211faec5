package dev.tailbound.core.online;

import static dev.tailbound.core.online.Fixtures.DOUBLES;
import static dev.tailbound.core.online.Fixtures.FLOATS;
import static dev.tailbound.core.online.Fixtures.assertRefused;
import static dev.tailbound.core.online.Fixtures.cube;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Space;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunningAverageTest {
  /** The points rise from 1 to 2, so an average that stalls is left far behind. */
  @Test
  @Tag("huge")
  void aFloatAverageOf2To26PointsAgreesWithTheExactOne() {
    float[] mean = new float[1];
    float[] remainder = new float[1];
    float[] x = new float[1];
    int count = 1 << 26;
    long sum = 0;
    for (int t = 1; t <= count; t++) {
      int units = (1 << 20) + (t >> 6);
      x[0] = units * 0x1p-20f;
      sum += units;
      FLOATS.average(mean, remainder, 1.0 / t, x);
    }
    assertEquals(sum * 0x1p-46, mean[0], Math.ulp(1.5f));
  }

  @Test
  void aConversionsAverageDoesNotStall() {
    ConversionRun<float[]> run =
        Conversion.anytime(Learner.fixedStep(cube(FLOATS, 1, 0, 1), 1), Weights.uniform())
            .start(new float[1]);
    float[] g = {-1};
    for (int t = 0; t < 100_000; t++) {
      run.step(g);
    }
    assertEquals(1 - 1e-5, run.iterate()[0], 0x1p-24);
  }

  /** Weights that jump take the slow path, and saving turns the carry back into a remainder. */
  @ParameterizedTest
  @ValueSource(doubles = {1e-3, 1, 1e30})
  void aConversionsAverageHasTheBitsOfThePlainOne(double radius) throws IOException {
    holdAgainstThePlainAverage(FLOATS, radius);
    holdAgainstThePlainAverage(DOUBLES, radius);
  }

  private static <V> void holdAgainstThePlainAverage(Space<V> space, double radius)
      throws IOException {
    Random random = new Random(3);
    Weights weights = t -> t == 90 ? 1000 : t == 150 ? 0x1p-1040 : 1;
    ConversionRun<V> run =
        Conversion.anytime(Learner.fixedStep(Domain.ball(space, radius), 0.1), weights)
            .start(space.zeros(37));
    V mean = space.zeros(37);
    V remainder = space.zeros(37);
    double total = 1;
    for (int t = 2; t <= 300; t++) {
      run.step(space.of(Fixtures.gradient(random, 37)));
      assertArrayEquals(space.toDoubles(mean), space.toDoubles(run.iterate()));
      total += weights.at(t);
      space.average(mean, remainder, weights.at(t) / total, run.learnerPoint());
      assertArrayEquals(space.toDoubles(mean), space.toDoubles(run.query()));
      if (t % 41 == 0) {
        run.save(OutputStream.nullOutputStream());
      }
    }
  }

  /** A ball's projection is left owing until someone reads the learner's point, or saves it. */
  @ParameterizedTest
  @EnumSource
  void lookingAtTheLearnerChangesNoBit(Fixtures.Method method) throws IOException {
    for (double radius : new double[] {1e-37, 1, 1e30}) {
      watch(FLOATS, method, radius);
      watch(DOUBLES, method, radius);
    }
  }

  private static <V> void watch(Space<V> space, Fixtures.Method method, double radius)
      throws IOException {
    Random random = new Random(3);
    Conversion<V> conversion =
        method.of(Learner.adaGradNorm(Domain.ball(space, radius)), t -> t == 90 ? 1000 : 1);
    ConversionRun<V> watched = conversion.start(space.zeros(137));
    ConversionRun<V> unwatched = conversion.start(space.zeros(137));
    for (int t = 1; t <= 200; t++) {
      double[] drift = Fixtures.filled(DOUBLES, 137, 1);
      V g = space.of(Textbook.sum(1, drift, 1, Fixtures.gradient(random, 137)));
      V gradient = t % 17 == 0 ? space.zeros(137) : g;
      watched.learnerPoint();
      watched.step(gradient);
      unwatched.step(gradient);
      assertArrayEquals(space.toDoubles(watched.query()), space.toDoubles(unwatched.query()));
      if (t % 41 == 0) {
        unwatched.save(OutputStream.nullOutputStream());
      }
    }
    assertEquals(Fixtures.shown(space, watched), Fixtures.shown(space, unwatched));
  }

  private static <V> double[] averaged(Space<V> space) {
    Random random = new Random(5);
    V mean = space.zeros(37);
    V remainder = space.zeros(37);
    double[] sum = new double[37];
    for (int t = 1; t <= 4096; t++) {
      double[] x =
          Textbook.sum(1, Fixtures.filled(DOUBLES, 37, 100), 1, Fixtures.gradient(random, 37));
      sum = Textbook.sum(1, sum, 1, x);
      space.average(mean, remainder, 1.0 / t, space.of(x));
    }
    // The points are within 2 of the mean, and each change is rounded a few times at that size.
    double[] error = Textbook.sum(1, space.toDoubles(mean), -1.0 / 4096, sum);
    assertArrayEquals(
        new double[37],
        Textbook.sum(1, error, 1, space.toDoubles(remainder)),
        8 * space.unitRoundoff());
    return space.toDoubles(mean);
  }

  @Test
  void meanPlusRemainderHasMoreDigitsThanEitherOnBothKernels() {
    assertArrayEquals(
        averaged(Space.floats(Kernel.scalar())), averaged(Space.floats(Kernel.simd())));
    assertArrayEquals(
        averaged(Space.doubles(Kernel.scalar())), averaged(Space.doubles(Kernel.simd())));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.25, 0.5, 0.75, 1})
  void oppositeEndsOfTheRangeDoNotOverflow(double share) {
    double[] mean = Fixtures.filled(DOUBLES, 9, -Double.MAX_VALUE);
    DOUBLES.average(mean, new double[9], share, Fixtures.filled(DOUBLES, 9, Double.MAX_VALUE));
    assertArrayEquals(
        Fixtures.filled(DOUBLES, 9, (2 * share - 1) * Double.MAX_VALUE),
        mean,
        Math.ulp(Double.MAX_VALUE));
  }

  @Test
  void aShareBelowEveryFloatStillCounts() {
    float[] mean = {0};
    FLOATS.average(mean, new float[1], 0x1p-200, new float[] {0x1p120f});
    assertEquals(0x1p-80f, mean[0]);
  }

  @Test
  void aZeroShareKeepsTheRemainder() {
    float[] remainder = {1e-9f};
    FLOATS.average(new float[] {1}, remainder, 0, new float[] {5});
    assertEquals(1e-9f, remainder[0]);
  }

  @Test
  void refusesBadArguments() {
    for (double share : new double[] {-0.1, 1.1, Double.NaN}) {
      assertRefused(
          "the share", () -> FLOATS.average(new float[1], new float[1], share, new float[1]));
    }
    assertRefused(
        "lengths differ", () -> FLOATS.average(new float[1], new float[2], 1, new float[1]));
    assertRefused(
        "lengths differ", () -> FLOATS.average(new float[1], new float[1], 1, new float[2]));
  }
}
