package dev.tailbound.core.internal.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Small integers multiply and add exactly, so no tolerance can hide a wrong index. */
class MatrixLoopsTest {
  private static final int[] SIDES = {1, 3, 4, 5, 8, 9, 16, 17, 35};

  static List<Loops<?>> loops() {
    LoopSet scalar = new ScalarLoopSet();
    LoopSet simd = new SimdLoopSet();
    return List.of(scalar.floats(), scalar.doubles(), simd.floats(), simd.doubles());
  }

  @ParameterizedTest
  @MethodSource("loops")
  <V> void aProductOverwritesItsOutputAtEveryEdgeOfATile(Loops<V> loops) {
    Random random = new Random(1);
    for (int rows : SIDES) {
      for (int columns : SIDES) {
        for (int inner : new int[] {1, 2, 19}) {
          V left = integers(loops, rows * inner, random);
          V right = integers(loops, inner * columns, random);
          V out = integers(loops, rows * columns, random);
          loops.matrices().multiply(new Product<>(loops, out, left, right, inner));
          for (int at = 0; at < rows * columns; at++) {
            double sum = 0;
            for (int k = 0; k < inner; k++) {
              sum +=
                  loops.get(left, at / columns * inner + k)
                      * loops.get(right, k * columns + at % columns);
            }
            assertEquals(sum, loops.get(out, at));
          }
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("loops")
  <V> void aTransposeSwapsRowsAndColumns(Loops<V> loops) {
    for (int rows : SIDES) {
      for (int columns : SIDES) {
        V x = integers(loops, rows * columns, new Random(1));
        V out = loops.zeros(rows * columns);
        loops.matrices().transpose(out, x, rows);
        for (int at = 0; at < rows * columns; at++) {
          assertEquals(loops.get(x, at), loops.get(out, at % columns * rows + at / columns));
        }
      }
    }
  }

  @Test
  void operandsThatDoNotFitAreRefused() {
    Loops<float[]> loops = new ScalarLoopSet().floats();
    for (int[] lengths : new int[][] {{5, 4, 4}, {4, 5, 4}, {4, 4, 5}}) {
      assertThrows(
          IllegalArgumentException.class,
          () ->
              new Product<>(
                  loops, new float[lengths[0]], new float[lengths[1]], new float[lengths[2]], 2));
    }
    float[] x = new float[4];
    assertThrows(IllegalArgumentException.class, () -> new Product<>(loops, x, x, x.clone(), 2));
    assertThrows(IllegalArgumentException.class, () -> new Product<>(loops, x, x.clone(), x, 2));
  }

  private static <V> V integers(Loops<V> loops, int length, Random random) {
    V v = loops.zeros(length);
    for (int i = 0; i < length; i++) {
      loops.set(v, i, random.nextInt(201) - 100);
    }
    return v;
  }
}
