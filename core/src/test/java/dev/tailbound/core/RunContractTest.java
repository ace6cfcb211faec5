package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every method promises its caller. */
class RunContractTest {
  private static final Settings SETTINGS = Settings.ofBeta(Schedule.constant(0.5), 0.5, 5);

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void aGradientThatIsNotFiniteChangesNothing(Space<V> space) {
    Random random = new Random(1);
    double[] faults = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
    double[] exponents = {1, 1.01, 1.5, 1.6, 2, Double.POSITIVE_INFINITY};
    for (Algorithm<V> method : Methods.every(space, SETTINGS, exponents)) {
      Run<V> run = method.start(space.zeros(67));
      Run<V> undisturbed = method.start(space.zeros(67));
      for (int index : new int[] {0, 41, 66}) {
        V g = Spaces.gaussian(space, 67, 1, random);
        for (double fault : faults) {
          V bad = space.copy(g);
          space.set(bad, index, fault);
          NonFiniteGradientException e =
              assertThrows(NonFiniteGradientException.class, () -> run.step(bad));
          long step = undisturbed.steps() + 1;
          assertEquals(step, e.step());
          assertEquals(index, e.index());
          assertEquals(
              "the gradient of step " + step + " holds " + fault + " at index " + index,
              e.getMessage());
        }
        assertArrayEquals(
            Methods.visibleState(space, undisturbed), Methods.visibleState(space, run));
        run.step(g);
        undisturbed.step(g);
      }
      assertArrayEquals(Methods.visibleState(space, undisturbed), Methods.visibleState(space, run));
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void neitherReadingNorTheStartArrayAffectsARun(Space<V> space) {
    for (Algorithm<V> method : Methods.all(Norm.euclidean(space), SETTINGS)) {
      assertSame(space, method.space());
      V start = space.of(3, 4);
      Run<V> run = method.start(start);
      space.clear(start);
      assertArrayEquals(Methods.descendBowl(space, run, 2), space.toDoubles(run.iterate()));
      assertArrayEquals(
          Methods.descendBowl(space, method.start(space.of(3, 4)), 5),
          Methods.descendBowl(space, run, 3));
      assertArrayEquals(new double[2], space.toDoubles(start));
    }
  }

  /** The query, for one, is its own gradient for ‖w‖²/2. */
  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void anyLentArrayMayServeAsTheGradient(Space<V> space) {
    V start = Spaces.gaussian(space, 67, 1, new Random(1));
    List<Function<Run<V>, V>> arrays =
        List.of(
            Run::query,
            Run::iterate,
            run -> run instanceof MomentumRun<V> inner ? inner.momentum() : run.query());
    Settings tight = Settings.ofBeta(SETTINGS.schedule(), 0.5, 0.25);
    for (Algorithm<V> method : Methods.every(space, tight, 1.5, 2)) {
      for (Function<Run<V>, V> array : arrays) {
        Run<V> lent = method.start(start);
        Run<V> copied = method.start(start);
        for (int t = 0; t < 4; t++) {
          lent.step(t == 0 ? start : array.apply(lent));
          copied.step(t == 0 ? start : space.copy(array.apply(copied)));
        }
        assertArrayEquals(Methods.visibleState(space, copied), Methods.visibleState(space, lent));
      }
    }
  }

  /** Norms take a slower path at the extremes. SIMD loops are tested once compiled, elsewhere. */
  @Test
  void stepsAllocateNothing() {
    assertNoAllocation(Space.floats(Kernel.scalar()));
    assertNoAllocation(Space.doubles(Kernel.scalar()));
  }

  private static <V> void assertNoAllocation(Space<V> space) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Settings settings = Settings.ofBeta(Schedule.constant(0.1).cosineDecay(0, 1000), 0.5, 5);
    for (Algorithm<V> method : Methods.every(space, settings, 2)) {
      for (double scale : Matrices.scales(space)) {
        V g = Spaces.gaussian(space, 67, scale, new Random(1));
        Run<V> run = method.start(space.zeros(67));
        run.step(g);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int t = 0; t < 300; t++) {
          run.step(g);
        }
        // The smallest object takes 16 bytes, and the compiler itself may resolve a few strings.
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
        assertTrue(bytes < 300 * 16, method + " allocated " + bytes);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void everyRunReportsItsLastGradientAndClip(Space<V> space) {
    for (Algorithm<V> method : Methods.every(space, SETTINGS)) {
      Run<V> run = method.start(space.zeros(67));
      assertEquals(List.of(0.0, 1.0), List.of(run.gradientNorm(), run.clipFactor()));
      for (double entry : new double[] {-20, 2}) {
        // The last entry has the same length in every clip's norm.
        V g = space.zeros(67);
        space.set(g, 66, entry);
        run.step(g);
        assertEquals(1, run.gradientNorm() / Math.abs(entry), 16 * space.unitRoundoff());
        assertEquals(Math.min(1, 5 / Math.abs(entry)), run.clipFactor(), 16 * space.unitRoundoff());
      }
    }
  }

  @Test
  void badPointsAndLengthsAreRefused() {
    for (Algorithm<double[]> method : Methods.all(Norm.euclidean(Space.doubles()), SETTINGS)) {
      Refusals.assertRefused("at least 1, but is 0", () -> method.start(new double[0]));
      Refusals.assertRefused("NaN at index 1", () -> method.start(new double[] {0, Double.NaN}));
      Refusals.assertRefused(
          "step 1 has length 3, but the point has length 2",
          () -> method.start(new double[2]).step(new double[3]));
    }
  }

  @Test
  void aBadRateIsRefusedBeforeAnyChange() {
    Space<double[]> space = Space.doubles();
    for (double rate : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
      Settings settings = Settings.ofBeta(t -> rate, 0.5, 5);
      for (Algorithm<double[]> method : Methods.every(space, settings, 2)) {
        double[] point = Spaces.gaussian(space, 67, 1, new Random(1));
        Run<double[]> run = method.start(point);
        double[] before = Methods.visibleState(space, run);
        Refusals.assertRefused(
            IllegalStateException.class, rate + " for step 1", () -> run.step(point));
        assertArrayEquals(before, Methods.visibleState(space, run));
      }
    }
  }
}
