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
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ConversionCheckpointTest {
  private static final Weights UNEVEN = t -> 0.1 + 0.7 * (t % 3);

  @TempDir Path folder;

  private static <V> void feed(Space<V> space, ConversionRun<V> run, int until) {
    while (run.steps() < until) {
      double[] noise = Fixtures.gradient(new Random(7919 * run.steps()), 3);
      run.step(space.of(Textbook.sum(1, noise, 1, new double[] {1, -2, 0.5})));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aResumedRunGoesOnWithTheSameBits(Fixtures.Method method) throws IOException {
    resumeEach(DOUBLES, method, Domain.ball(DOUBLES, 1));
    resumeEach(FLOATS, method, cube(FLOATS, 3, 0.125, 0.5));
  }

  private <V> void resumeEach(Space<V> space, Fixtures.Method method, Domain<V> domain)
      throws IOException {
    Path file = folder.resolve("run");
    for (Learner<V> learner : Fixtures.learners(domain)) {
      Conversion<V> conversion = method.of(learner, UNEVEN);
      for (int pause : new int[] {0, 37, 38}) {
        ConversionRun<V> run = conversion.start(space.of(0.25, 0.25, 0.25));
        ConversionRun<V> saved = conversion.start(space.of(0.25, 0.25, 0.25));
        feed(space, saved, pause);
        saved.save(file);
        ConversionRun<V> resumed = conversion.resume(file);
        for (int until : new int[] {pause, pause + 1, 100}) {
          feed(space, run, until);
          feed(space, resumed, until);
          assertEquals(
              Fixtures.shown(space, run), Fixtures.shown(space, resumed), learner.toString());
        }
      }
    }
  }

  @Test
  void sumsBeyondTheDoublesAreSaved() throws IOException {
    Conversion<double[]> method =
        Conversion.anytime(Learner.adaGradNorm(Domain.ball(DOUBLES, 1)), Weights.uniform());
    ConversionRun<double[]> run = method.start(new double[1]);
    run.step(new double[] {3e300});
    run.save(folder.resolve("run"));
    run = method.resume(folder.resolve("run"));
    run.step(new double[] {-4e300});
    assertEquals(-1 + 0.8 * Math.sqrt(2), run.learnerPoint()[0], 1e-15);
  }

  /** Between them, the samples hold every method, learner, domain and precision. */
  private static Conversion<?> sampled(Fixtures.Method method) {
    Space<double[]> doubles = Space.doubles(Kernel.scalar());
    Space<float[]> floats = Space.floats(Kernel.scalar());
    List<? extends Learner<?>> learners =
        List.of(
            Learner.fixedStep(Domain.whole(doubles), 0.25),
            Learner.decayingStep(cube(floats, 3, -1, 1), 0.5),
            Learner.coinBetting(Domain.ball(doubles, 1), 8, 8),
            Learner.adaGradNorm(Domain.ball(floats, 1)));
    int turn = List.of(Fixtures.Method.values()).indexOf(method);
    return method.of(learners.get(turn % 4), UNEVEN);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SCHEDULE_FREE")
  void theVersion1SampleStillResumes(Fixtures.Method method) throws IOException {
    String name = method.name().toLowerCase(Locale.ROOT).replace('_', '-') + "-v1.ckpt";
    try (InputStream in = getClass().getResourceAsStream(name)) {
      Files.copy(in, folder.resolve(name));
    }
    compare(sampled(method), folder.resolve(name));
  }

  private <V> void compare(Conversion<V> method, Path sample) throws IOException {
    Space<V> space = method.space();
    ConversionRun<V> run = method.start(space.zeros(3));
    ConversionRun<V> resumed = method.resume(sample);
    assertEquals(7, resumed.steps());
    feed(space, run, 12);
    feed(space, resumed, 12);
    // Another platform's powers and logarithms may differ in the last bit.
    assertArrayEquals(space.toDoubles(run.iterate()), space.toDoubles(resumed.iterate()), 1e-13);
    assertArrayEquals(space.toDoubles(run.query()), space.toDoubles(resumed.query()), 1e-13);
  }

  private void assertForeign(String words, Conversion<double[]> saved, Conversion<double[]> other)
      throws IOException {
    ConversionRun<double[]> run = saved.start(new double[3]);
    feed(DOUBLES, run, 3);
    run.save(folder.resolve("run"));
    assertRefused(IOException.class, words, () -> other.resume(folder.resolve("run")));
  }

  private static Conversion<double[]> anytime(Learner<double[]> learner) {
    return Conversion.anytime(learner, Weights.uniform());
  }

  @Test
  void aCheckpointOfOtherSettingsIsRefusedByName() throws IOException {
    Domain<double[]> ball = Domain.ball(DOUBLES, 1);
    Learner<double[]> adaptive = Learner.adaGradNorm(ball);
    Conversion<double[]> boxed = anytime(Learner.adaGradNorm(cube(DOUBLES, 3, 0, 1)));
    assertForeign(
        "its method is anytime, not optimistic",
        anytime(adaptive),
        Conversion.optimistic(adaptive, Weights.uniform()));
    assertForeign(
        "its interpolation is 0.5, not 0.9",
        Conversion.scheduleFree(adaptive, Weights.uniform(), 0.5),
        Conversion.scheduleFree(adaptive, Weights.uniform(), 0.9));
    assertForeign(
        "its latest weight is 1.0, not 4.0",
        anytime(adaptive),
        Conversion.anytime(adaptive, Weights.linear()));
    assertForeign(
        "its radius is 1.0, not 2.0",
        anytime(adaptive),
        anytime(Learner.adaGradNorm(Domain.ball(DOUBLES, 2))));
    assertForeign("its domain is ball, not box", anytime(adaptive), boxed);
    assertForeign(
        "its checksum of the bounds", boxed, anytime(Learner.adaGradNorm(cube(DOUBLES, 3, -1, 0))));
    assertForeign(
        "its dimension 3 does not fit",
        boxed,
        anytime(Learner.adaGradNorm(cube(DOUBLES, 2, 0, 1))));
    assertForeign(
        "its learner is AdaGrad-norm, not fixed step",
        anytime(adaptive),
        anytime(Learner.fixedStep(ball, 2)));
    assertForeign(
        "its step scale is 1.0, not 2.0",
        anytime(Learner.fixedStep(ball, 1)),
        anytime(Learner.fixedStep(ball, 2)));
  }
}
