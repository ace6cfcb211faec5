package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ThreadsTest {
  private static final int LENGTH = 4 * 65_536 + 4163;
  private static final Settings SETTINGS = Settings.ofBeta(Schedule.constant(1), 0.5, 5);

  @Test
  @Tag("huge")
  void theThreadCountChangesNoBit() {
    assertSameBits(Space::floats, Kernel.simd(), 2, 1.6);
    assertSameBits(Space::doubles, Kernel.simd(), 2, 1.5);
    assertSameBits(Space::doubles, Kernel.scalar(), 2);
  }

  private static <V> void assertSameBits(
      Function<Kernel, Space<V>> spaces, Kernel kernel, double... primalExponents) {
    Space<V> alone = spaces.apply(kernel);
    V start = Spaces.gaussian(alone, LENGTH, 1, new Random(1));
    V g = Spaces.gaussian(alone, LENGTH, 1, new Random(2));
    for (double a : primalExponents) {
      double[][] expected = outcomes(Norm.lp(alone, a), start, g);
      for (int threads : new int[] {2, 7}) {
        Space<V> shared = spaces.apply(kernel.withThreads(threads));
        assertArrayEquals(expected, outcomes(Norm.lp(shared, a), start, g));
      }
    }
  }

  private static <V> double[][] outcomes(Norm<V> norm, V start, V g) {
    Space<V> space = norm.space();
    Run<V> plain = NormalizedSgd.of(norm, SETTINGS).start(start);
    Run<V> ahead = Nigt.of(norm, SETTINGS).start(start);
    plain.step(g);
    ahead.step(g);
    ahead.step(start);
    V faulty = space.copy(g);
    space.set(faulty, LENGTH / 2, Double.NaN);
    assertThrows(NonFiniteGradientException.class, () -> ahead.step(faulty));
    return new double[][] {
      space.toDoubles(plain.iterate()), space.toDoubles(ahead.query()), {space.pair(g, start)}
    };
  }

  @Test
  void callersMayShareASpace() {
    Space<double[]> shared = Space.doubles(Kernel.scalar().withThreads(2));
    CompletableFuture<Void> other = CompletableFuture.runAsync(() -> measureOften(shared, 1));
    measureOften(shared, 2);
    other.join();
  }

  private static void measureOften(Space<double[]> shared, int seed) {
    double[] v = new Random(seed).doubles(LENGTH).toArray();
    double expected = Space.doubles(Kernel.scalar()).euclideanNorm(v);
    IntStream.range(0, 200).forEach(i -> assertEquals(expected, shared.euclideanNorm(v)));
  }

  @Test
  void daemonsStartOnlyForLongVectorsAndStepsAllocateNothing() {
    Space<float[]> space = Space.floats(Kernel.scalar().withThreads(3));
    Set<Thread> before = crews();
    space.euclideanNorm(new float[196_608]);
    assertTrue(before.containsAll(crews()));

    float[] g = Spaces.gaussian(space, 196_609, 1, new Random(1));
    Run<float[]> run = Nigt.of(Norm.euclidean(space), SETTINGS).start(g);
    run.step(g);
    Set<Thread> started = crews();
    started.removeAll(before);
    assertEquals(2, started.size());
    assertTrue(started.stream().allMatch(Thread::isDaemon));

    // The JVM allocates now and then as it links and compiles, so take the least of several steps.
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int t = 0; t < 10; t++) {
      long allocated = threads.getCurrentThreadAllocatedBytes();
      run.step(g);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - allocated);
    }
    assertEquals(0, least);
  }

  private static Set<Thread> crews() {
    Set<Thread> threads = new HashSet<>(Thread.getAllStackTraces().keySet());
    threads.removeIf(thread -> !thread.getName().matches("tailbound-[1-9]"));
    return threads;
  }

  @Test
  void theKernelStatesItsThreads() {
    assertEquals(1, Kernel.auto().threads());
    assertEquals("scalar (requested)", Kernel.scalar().withThreads(1).toString());
    assertEquals(
        "scalar (requested) on 1024 threads", Kernel.scalar().withThreads(1024).toString());
    Refusals.assertRefused("but is 0", () -> Kernel.scalar().withThreads(0));
    Refusals.assertRefused("but is 1025", () -> Kernel.scalar().withThreads(1025));
  }
}
