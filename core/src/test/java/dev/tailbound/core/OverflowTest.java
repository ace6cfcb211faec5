package dev.tailbound.core;

import static dev.tailbound.core.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A step that could overflow a point is refused, and changes nothing. */
class OverflowTest {
  private static final Space<double[]> DOUBLES = Space.doubles();
  private static final Norm<double[]> L2 = Norm.euclidean(DOUBLES);
  private static final double NO_CLIP = Double.POSITIVE_INFINITY;
  private static final double[] EAST = {1, 0};

  @TempDir Path folder;

  @Test
  void theQueryOfNigtCounts() {
    Nigt<double[]> method = Nigt.of(L2, Settings.ofBeta(Schedule.constant(1e305), 0.9999, 5));
    Run<double[]> dense = method.start(new double[2]);
    assertOverflows(() -> dense.step(EAST));
    assertArrayEquals(new double[2], dense.query());
    SparseRun<double[]> sparse = method.startSparse(new double[2]);
    assertOverflows(() -> sparse.step(new int[] {0}, EAST, 1));
    assertEquals(List.of(0.0, 0.0), List.of(sparse.query(0), sparse.gradientNorm()));
  }

  @Test
  void aStepThatFitsIsTakenAndAResumedRunKnowsHowFarOutItIs() throws IOException {
    Settings settings = Settings.ofBeta(Schedule.constant(1e308), 0, 5);
    for (Algorithm<double[]> method :
        List.of(
            NormalizedSgd.of(L2, settings),
            Nigt.of(L2, settings),
            Sgd.clipped(DOUBLES, settings),
            Adam.of(DOUBLES, settings.schedule()))) {
      Run<double[]> run = method.start(new double[2]);
      run.step(EAST);
      assertEquals(-1e308, run.iterate()[0], 1e301);
      assertOverflows(() -> run.step(EAST));
      run.save(folder.resolve("run"));
      Run<double[]> resumed = method.resume(folder.resolve("run"));
      assertOverflows(() -> resumed.step(EAST));
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void everyMethodStopsWhileItsPointsAreFinite(Space<V> space) throws IOException {
    double eta = Spaces.maxValue(space) / 50;
    Settings settings = Settings.ofBeta(Schedule.constant(eta), 0.5, 5);
    V gradient = Spaces.gaussian(space, 67, 1, new Random(1));
    for (Algorithm<V> method : Methods.every(space, settings, 1, 1.5, 2)) {
      assertStops(method, gradient);
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void soDoRunsThatDivergeAtAnOrdinaryRate(Space<V> space) throws IOException {
    Schedule three = Schedule.constant(3);
    Settings settings = Settings.ofBeta(three, 0.5, NO_CLIP);
    Norm<V> l2 = Norm.euclidean(space);
    double huge = Spaces.maxValue(space) / 100;
    V gradient = space.of(1, -2);
    assertStops(NormalizedSgd.of(l2, settings).withWeightDecay(2), gradient);
    assertStops(Adam.of(space, three).withWeightDecay(2), gradient);
    assertStops(Lamb.of(space, three, new int[] {1, 1}), gradient);
    assertStops(Sgd.clipped(space, settings), space.of(huge, 1));
    Norm<V> wide = Norm.blocks(List.of(new Norm.Block<>(2, l2, huge)), 2);
    assertStops(NormalizedSgd.of(wide, settings).withClipNorm(l2), gradient);
    Algorithm<V> calm = NormalizedSgd.of(l2, settings);
    List<Algorithm<V>> groups = List.of(calm, Sgd.clipped(space, settings));
    assertStops(BlockGroups.of(new int[] {1, 1}, new int[] {0, 1}, groups), space.of(1, huge));
  }

  /** With β₂ = 0, a zero gradient leaves the mean over ε alone. */
  @Test
  void adamIsRefusedOnlyWhereItsQuotientOverflows() {
    Run<float[]> run =
        Adam.of(Space.floats(), Schedule.constant(1), 0.9, 0, 1e-8).start(new float[1]);
    run.step(new float[] {1e36f});
    assertOverflows(() -> run.step(new float[1]));
    run.step(new float[] {1e36f});
    assertEquals(-2, run.iterate()[0], 1e-6);
  }

  @Test
  void aLongRunThatStaysInRangeIsNeverRefused() {
    Settings settings = Settings.ofBeta(Schedule.constant(1e37), 0, 5);
    Run<float[]> run =
        NormalizedSgd.of(Norm.euclidean(Space.floats()), settings).start(new float[1]);
    for (int t = 0; t < 1000; t++) {
      run.step(new float[] {t % 2 == 0 ? 1 : -1});
    }
    assertEquals(0, run.iterate()[0], 1e31);
  }

  @Test
  void aSparseRunFollowsTheDenseOneToTheEdge() {
    for (double exponent : new double[] {1.5, 2}) {
      Nigt<double[]> method =
          Nigt.of(Norm.lp(DOUBLES, exponent), Settings.ofBeta(Schedule.constant(1e306), 0.5, 5));
      Run<double[]> dense = method.start(new double[2]);
      SparseRun<double[]> sparse = method.startSparse(new double[2]);
      assertOverflows(
          () -> {
            for (int t = 0; t < 1000; t++) {
              sparse.step(new int[] {t % 2}, EAST, 1);
              dense.step(t % 2 == 0 ? EAST : new double[] {0, 1});
              assertEquals(dense.query()[0], sparse.query(0), 1e297);
            }
          });
      assertTrue(sparse.iterate(0) < -1.7e308);
    }
  }

  private <V> void assertStops(Algorithm<V> method, V gradient) throws IOException {
    Space<V> space = method.space();
    Run<V> run = method.start(space.zeros(space.dimension(gradient)));
    assertOverflows(
        () -> {
          for (int t = 0; t < 10_000; t++) {
            run.step(gradient);
          }
        });
    assertTrue(Arrays.stream(space.toDoubles(run.query())).allMatch(Double::isFinite));
    assertTrue(Arrays.stream(space.toDoubles(run.iterate())).allMatch(Double::isFinite));

    Run<V> undisturbed = method.start(space.zeros(space.dimension(gradient)));
    while (undisturbed.steps() < run.steps()) {
      undisturbed.step(gradient);
    }
    assertArrayEquals(state(undisturbed), state(run));
  }

  private byte[] state(Run<?> run) throws IOException {
    run.save(folder.resolve("state"));
    return Files.readAllBytes(folder.resolve("state"));
  }

  private static void assertOverflows(Executable step) {
    assertRefused(ArithmeticException.class, "could overflow", step);
  }
}
