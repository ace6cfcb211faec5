package dev.tailbound.core;

import static dev.tailbound.core.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SparseRunTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;
  private static final Schedule ONE = Schedule.constant(1);
  private static final Settings SETTINGS = Settings.ofBeta(ONE, 0.5, 5);
  private static final Norm<double[]> NORM = Norm.euclidean(Space.doubles(Kernel.scalar()));
  private static final Path SAMPLES = Path.of("src/test/resources/checkpoints/v1");
  private static final int[] BOTH = {0, 1};

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void reachesTheWorkedValues(Space<V> space) {
    V start = space.of(3, 4);
    SparseRun<V> plain = NormalizedSgd.of(Norm.euclidean(space), SETTINGS).startSparse(start);
    SparseRun<V> ahead = Nigt.of(Norm.euclidean(space), SETTINGS).startSparse(start);
    space.clear(start);
    double allowed = 5e-10 + 32 * space.unitRoundoff();
    assertArrayEquals(
        new double[] {1.836256033, 1.236995605}, descendBowl(space, plain, 3), allowed);
    assertArrayEquals(
        new double[] {1.714148451, 1.297171781}, descendBowl(space, ahead, 3), allowed);
    assertEquals(3, ahead.steps());
  }

  @Test
  void addsTheValuesOfARepeatedIndex() {
    SparseRun<double[]> run = start(SETTINGS);
    double[] values = {3, 4, 99};
    run.step(new int[] {0, 0, 1}, values, 2);
    assertEquals(7, run.gradientNorm());
    assertEquals(5.0 / 7, run.clipFactor());
    assertArrayEquals(new double[] {3, 4, 99}, values);
  }

  /** Index 0 takes the table's first slot, so a search that meets it goes round to the last. */
  @Test
  void tellsEveryIndexApartFromTheFirst() {
    int dimension = 500;
    SparseRun<double[]> run =
        NormalizedSgd.of(NORM, Settings.ofBeta(ONE, 0, INFINITY))
            .startSparse(new double[dimension]);
    for (int index = 1; index < dimension; index++) {
      run.step(new int[] {0, index, index}, new double[] {3, 1, 3}, 3);
      assertEquals(5, run.gradientNorm());
      assertEquals(4, run.momentum(index));
    }
  }

  /** A thousand entries in a wide space go through the hash table, and some share a slot. */
  @Test
  void tellsApartIndicesThatShareASlot() {
    int dimension = 50_000;
    Random random = new Random(1);
    SparseRun<double[]> run =
        NormalizedSgd.of(NORM, Settings.ofBeta(ONE, 0, INFINITY))
            .startSparse(new double[dimension]);
    for (int count : new int[] {1000, 7, 4000, 1000}) {
      int[] indices = random.ints(count, 0, dimension).toArray();
      double[] values = random.ints(count, 1, 10).asDoubleStream().toArray();
      double[] sums = new double[dimension];
      for (int k = 0; k < count; k++) {
        sums[indices[k]] += values[k];
      }
      run.step(indices, values, count);
      assertArrayEquals(sums, IntStream.range(0, dimension).mapToDouble(run::momentum).toArray());
    }
  }

  @Test
  void keepsDoubleStateForFloatData() {
    Settings settings = Settings.ofBeta(Schedule.constant(0x1p-30), 0.5, 1);
    SparseRun<float[]> run =
        NormalizedSgd.of(Norm.euclidean(Space.floats()), settings).startSparse(new float[] {1, 1});
    run.step(BOTH, new float[] {3e20f, 4e20f}, 2);
    assertEquals(0.3, run.momentum(0), 1e-7);
    assertEquals(0.8, (1 - run.iterate(1)) * 0x1p30, 1e-6);
  }

  @Test
  void stepsAtEveryMagnitude() {
    for (double scale : new double[] {1e-307, 1e-200, 1e200, Double.MAX_VALUE / 4}) {
      SparseRun<double[]> run = start(Settings.ofBeta(ONE, 0.5, INFINITY));
      for (int t = 1; t <= 60; t++) {
        run.step(BOTH, new double[] {3 * scale, 4 * scale}, 2);
        assertArrayEquals(new double[] {-0.6 * t, -0.8 * t}, run.copyIterate(), t * 0x1p-26);
      }
    }
  }

  /** The running sum of squares is then all rounding error, unless it is taken afresh. */
  @Test
  void followsWhatIsLeftWhenTheMomentumCancels() {
    for (double left : new double[] {1e-4, 1e-9, 1e-200, 0}) {
      SparseRun<double[]> run = start(SETTINGS);
      run.step(BOTH, new double[] {2, left}, 2);
      run.step(BOTH, new double[] {-1, 0}, 1);
      assertEquals(left / 4, run.momentumNorm(), left * 0x1p-50);
      assertEquals(-Math.signum(left) - left / Math.hypot(2, left), run.iterate(1), 0x1p-50);
    }
  }

  @Test
  void restsWithoutMomentumAndStopsOnceItIsSubnormal() {
    SparseRun<double[]> run =
        Nigt.of(NORM, Settings.ofBeta(ONE, 0.9, 5)).startSparse(new double[2]);
    run.step(BOTH, new double[2], 2);
    assertArrayEquals(new double[] {1, 0, 0, 1, 0, 0, 0, 0, 0, 0}, visibleState(run));
    run.step(BOTH, new double[] {1}, 1);
    int moves = 1 + (int) (Math.log(10 * Double.MIN_NORMAL) / Math.log(0.9));
    for (int t = 2; t < moves + 10; t++) {
      run.step(BOTH, new double[0], 0);
      assertEquals(-Math.min(t, moves), run.iterate(0), t * 0x1p-26);
    }
    assertEquals(run.iterate(0), run.query(0));
    assertEquals(0, run.momentum(0));
    assertEquals(0, run.momentumNorm());
  }

  @Test
  void aRefusedGradientChangesNothing() {
    SparseRun<double[]> run = start(SETTINGS);
    SparseRun<double[]> undisturbed = start(SETTINGS);
    run.step(BOTH, new double[] {6, 8}, 2);
    undisturbed.step(BOTH, new double[] {6, 8}, 2);
    double[] ones = {1, 1};
    double[] overflowing = {Double.MAX_VALUE, Double.MAX_VALUE};
    assertRefused(
        NonFiniteGradientException.class,
        "step 2 holds NaN at index 0",
        () -> run.step(new int[] {1, 0}, new double[] {1, Double.NaN}, 2));
    assertRefused("Infinity at index 1", () -> run.step(new int[] {1, 1}, overflowing, 2));
    assertRefused(
        "step 2 has the index 2, but the point has length 2",
        () -> run.step(new int[] {0, 2}, ones, 2));
    assertRefused("the index -1", () -> run.step(new int[] {0, -1}, ones, 2));
    assertRefused("a count of -1", () -> run.step(BOTH, ones, -1));
    assertRefused("but 1 indices and 2 values", () -> run.step(new int[1], ones, 2));
    assertRefused("but 2 indices and 1 values", () -> run.step(BOTH, new double[1], 2));
    assertArrayEquals(visibleState(undisturbed), visibleState(run));
    run.step(BOTH, ones, 2);
    undisturbed.step(BOTH, ones, 2);
    assertArrayEquals(visibleState(undisturbed), visibleState(run));
  }

  @Test
  void badStartsAreRefused() {
    assertRefused("NaN", () -> Nigt.of(NORM, SETTINGS).startSparse(new double[] {Double.NaN}));
    Norm<double[]> own = new CustomNormTest.Stretched<>(NORM.space(), 2);
    assertRefused("Norm.lp", () -> Nigt.of(own, SETTINGS).startSparse(new double[2]));
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void aResumedRunHasIdenticalBits(Space<V> space) throws IOException {
    Path file = folder.resolve("run");
    Nigt<V> method = Nigt.of(Norm.lp(space, 1.6), Settings.ofBeta(ONE.warmUp(50), 0.8, 2));
    SparseRun<V> whole = method.startSparse(space.zeros(40));
    SparseRun<V> broken = method.startSparse(space.zeros(40));
    Random random = new Random(1);
    for (int t = 1; t <= 100; t++) {
      int[] indices = random.ints(5, 0, 40).toArray();
      V values = Spaces.gaussian(space, 5, 1, random);
      whole.step(indices, values, 5);
      broken.step(indices, values, 5);
      if (t == 37) {
        broken.save(file);
        broken = method.resumeSparse(file);
      }
      assertArrayEquals(visibleState(whole), visibleState(broken));
    }
    assertRefused(IOException.class, "is sparse-nigt, not nigt", () -> method.resume(file));
  }

  @Test
  void versionOneIsReadAndItsEntriesAreStillWritten() throws IOException {
    NormalizedSgd<double[]> first = NormalizedSgd.of(NORM, SETTINGS);
    Path sample = SAMPLES.resolve("sparse-nsgd.ckpt");
    assertSample(sample, first.startSparse(new double[] {3, 4}), first.resumeSparse(sample));
    Nigt<double[]> second = Nigt.of(NORM, SETTINGS);
    sample = SAMPLES.resolve("sparse-nigt.ckpt");
    assertSample(sample, second.startSparse(new double[] {3, 4}), second.resumeSparse(sample));
  }

  private void assertSample(Path sample, SparseRun<double[]> fresh, SparseRun<double[]> resumed)
      throws IOException {
    descendBowl(NORM.space(), fresh, 3);
    fresh.save(folder.resolve("run"));
    assertArrayEquals(entries(sample), entries(folder.resolve("run")));
    assertArrayEquals(descendBowl(NORM.space(), fresh, 2), descendBowl(NORM.space(), resumed, 2));
  }

  /** Returns what lies between the version and the checksum. */
  private static byte[] entries(Path checkpoint) throws IOException {
    byte[] bytes = Files.readAllBytes(checkpoint);
    return Arrays.copyOfRange(bytes, 13, bytes.length - 4);
  }

  /** A fold rewrites every entry, so one that no gradient names changes in the checkpoint. */
  @Test
  void fewStepsTouchTheWholeDimension() throws IOException {
    for (double a : new double[] {2, 1.5}) {
      SparseRun<double[]> run =
          NormalizedSgd.of(Norm.lp(NORM.space(), a), Settings.ofAlpha(ONE, 0.5, 1))
              .startSparse(new double[2]);
      run.step(BOTH, new double[] {1, 1}, 2);
      int folds = 0;
      double stored = lastStoredEntry(run, a == 2);
      for (int t = 0; t < 45; t++) {
        run.step(BOTH, new double[] {1}, 1);
        double now = lastStoredEntry(run, a == 2);
        folds += now == stored ? 0 : 1;
        stored = now;
      }
      // s^(q − 1) falls below 1e-6 after 20 halvings for q = 2, and after 10 for q = 3.
      assertEquals(a == 2 ? 2 : 4, folds);
    }
  }

  private double lastStoredEntry(SparseRun<double[]> run, boolean endsWithEmptyVector)
      throws IOException {
    run.save(folder.resolve("run"));
    byte[] bytes = Files.readAllBytes(folder.resolve("run"));
    return ByteBuffer.wrap(bytes).getDouble(bytes.length - (endsWithEmptyVector ? 20 : 12));
  }

  @Test
  void stepsAllocateNothing() {
    SparseRun<double[]> run = start(SETTINGS);
    double[] values = {3, 4};
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    boolean clean = false;
    // The JVM allocates now and then as it links and compiles. Each round includes folds.
    for (int round = 0; round < 10; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int t = 0; t < 50; t++) {
        run.step(BOTH, values, 2);
      }
      clean |= threads.getCurrentThreadAllocatedBytes() == before;
    }
    assertTrue(clean);
  }

  private static SparseRun<double[]> start(Settings settings) {
    return NormalizedSgd.of(NORM, settings).startSparse(new double[2]);
  }

  private static <V> double[] descendBowl(Space<V> space, SparseRun<V> run, int steps) {
    for (int t = 0; t < steps; t++) {
      run.step(BOTH, space.of(run.query(0), 2 * run.query(1)), 2);
    }
    return space.toDoubles(run.copyIterate());
  }

  private static double[] visibleState(SparseRun<?> run) {
    DoubleStream.Builder state = DoubleStream.builder().add((double) run.steps());
    state.add(run.momentumNorm()).add(run.gradientNorm()).add(run.clipFactor());
    for (int i = 0; i < run.dimension(); i++) {
      state.add(run.query(i)).add(run.iterate(i)).add(run.momentum(i));
    }
    return state.build().toArray();
  }
}
