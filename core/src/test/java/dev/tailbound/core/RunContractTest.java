package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Random;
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
    for (double a : new double[] {1, 1.01, 1.5, 1.6, 2, Double.POSITIVE_INFINITY}) {
      for (Algorithm<V> method : Methods.all(Norm.lp(space, a), SETTINGS)) {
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
        assertArrayEquals(
            Methods.visibleState(space, undisturbed), Methods.visibleState(space, run));
      }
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

  /** The query is its own gradient for ‖w‖²/2. */
  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void theLentQueryMayServeAsTheGradient(Space<V> space) {
    V start = Spaces.gaussian(space, 70, 1, new Random(1));
    for (Algorithm<V> method : Methods.all(Norm.euclidean(space), SETTINGS)) {
      Run<V> lent = method.start(start);
      Run<V> copied = method.start(start);
      for (int t = 0; t < 3; t++) {
        lent.step(lent.query());
        copied.step(space.copy(copied.query()));
      }
      assertArrayEquals(Methods.visibleState(space, copied), Methods.visibleState(space, lent));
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
      for (Algorithm<double[]> method : Methods.all(Norm.euclidean(space), settings)) {
        Run<double[]> run = method.start(new double[] {1});
        double[] before = Methods.visibleState(space, run);
        Refusals.assertRefused(
            IllegalStateException.class, rate + " for step 1", () -> run.step(new double[] {1}));
        assertArrayEquals(before, Methods.visibleState(space, run));
      }
    }
  }
}
