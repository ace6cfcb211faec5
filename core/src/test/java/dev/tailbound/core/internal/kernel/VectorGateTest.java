package dev.tailbound.core.internal.kernel;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** When a gate opens depends on timing, so no bit may depend on it. */
class VectorGateTest {
  private static final int[] LENGTHS = {64, 100, 1500, 3 * Loops.BLOCK + 77};

  @Test
  void bothFormsOfEveryLoopGiveTheSameBits() {
    for (int binades : new int[] {2, 30, 300, 2200}) {
      assertTwins(
          new SimdFloatLoops(VectorGate.OPEN), new SimdFloatLoops(VectorGate.SHUT), binades);
      assertTwins(
          new SimdDoubleLoops(VectorGate.OPEN), new SimdDoubleLoops(VectorGate.SHUT), binades);
    }
  }

  private static <V> void assertTwins(Loops<V> vector, Loops<V> plain, int binades) {
    for (int n : LENGTHS) {
      List<Object> expected = results(vector, n, binades);
      List<Object> actual = results(plain, n, binades);
      for (int k = 0; k < expected.size(); k++) {
        assertTrue(
            Objects.deepEquals(expected.get(k), actual.get(k)),
            "result "
                + k
                + " at length "
                + n
                + " over "
                + binades
                + " binades of "
                + vector.precision());
      }
    }
  }

  private static <V> List<Object> results(Loops<V> loops, int n, int binades) {
    Random random = new Random(n);
    Supplier<V> fresh =
        () -> {
          V v = loops.zeros(n);
          int top = Math.getExponent(loops.precision().maxValue()) - 4;
          for (int i = 0; i < n; i++) {
            int exponent = Math.min(top, random.nextInt(binades) - binades / 2);
            loops.set(v, i, i % 11 == 0 ? 0 : Math.scalb(random.nextGaussian(), exponent));
          }
          return v;
        };
    V x = fresh.get();
    V m = fresh.get();
    V w = fresh.get();
    List<Object> results =
        new ArrayList<>(
            List.of(loops.sumSquares(x, 3, n), loops.dot(x, m, 3, n), loops.maxAbs(x, 3, n)));
    SignStep<V> step = new SignStep<>(w, m, x);
    step.set(x, 0.3, 0.2, 1e-3, 0.01);
    results.addAll(List.of(loops.mix(m, 0.1, x, 0.07, 3, n), m, loops.signStep(step, 3, n), w));
    for (double power : new double[] {0, 0.3, 1, 1.7, 3, 9.5}) {
      V out = loops.zeros(n);
      results.addAll(
          List.of(
              loops.signedPowers(x, 0.5, power, out, 3, n),
              out,
              loops.signedPowers(x, 1, power, null, 3, n)));
    }
    V product = loops.zeros(n);
    int side = (int) Math.sqrt(n);
    MatrixLoopsTest.run(
        new Product<>(loops).of(product, x, m, side, side, side, Product.Form.PLAIN));
    results.add(product);
    return results;
  }

  @Test
  void aGateStaysShutThroughAShortRun() {
    VectorGate gate = VectorGate.warming(Precision.DOUBLE);
    for (int step = 0; step < 200; step++) {
      assertFalse(gate.admits(VectorTask.SQUARES, 100_000));
    }
  }

  @ParameterizedTest
  @EnumSource(VectorTask.class)
  void everyLoopCanBeRehearsed(VectorTask task) {
    for (int round = 0; round < 6; round++) {
      int number = round;
      assertDoesNotThrow(() -> task.rehearsal(new SimdFloatLoops(VectorGate.OPEN)).accept(number));
      assertDoesNotThrow(() -> task.rehearsal(new SimdDoubleLoops(VectorGate.SHUT)).accept(number));
    }
  }
}
