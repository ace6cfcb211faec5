package dev.tailbound.core.internal.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Small integers multiply and add exactly, so no tolerance can hide a wrong index. */
class MatrixLoopsTest {
  private static final int[] SIDES = {1, 3, 4, 5, 6, 7, 8, 9, 16, 17, 35, 64, 70};

  static List<Loops<?>> loops() {
    LoopSet scalar = new ScalarLoopSet();
    LoopSet simd = new SimdLoopSet(true);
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
          run(new Product<>(loops).of(out, left, right, rows, inner, columns, Product.Form.PLAIN));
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
        loops.matrices().transpose(out, x, rows, columns);
        for (int at = 0; at < rows * columns; at++) {
          assertEquals(loops.get(x, at), loops.get(out, at % columns * rows + at / columns));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("loops")
  <V> void symmetricProductsEqualThePlainOne(Loops<V> loops) {
    for (int side : SIDES) {
      V x = integers(loops, side * 19, new Random(1));
      V transpose = loops.zeros(side * 19);
      loops.matrices().transpose(transpose, x, side, 19);
      V plain = loops.zeros(side * side);
      run(new Product<>(loops).of(plain, x, transpose, side, 19, side, Product.Form.PLAIN));
      for (Product.Form form : List.of(Product.Form.SYMMETRIC, Product.Form.GRAM)) {
        V out = integers(loops, side * side, new Random(2));
        run(
            new Product<>(loops)
                .of(out, x, form == Product.Form.GRAM ? x : transpose, side, 19, side, form));
        assertTrue(Objects.deepEquals(plain, out), form + " at " + side);
      }
    }
  }

  /** Rounding makes the triangles of a real product differ, as unrelated factors do here. */
  @ParameterizedTest
  @MethodSource("loops")
  <V> void theUpperTriangleWinsInWhateverOrderThreadsTakeTheParts(Loops<V> loops) {
    Random random = new Random(1);
    for (int side : SIDES) {
      V left = integers(loops, side * side, random);
      V right = integers(loops, side * side, random);
      V plain = loops.zeros(side * side);
      run(new Product<>(loops).of(plain, left, right, side, side, side, Product.Form.PLAIN));
      for (boolean backwards : new boolean[] {false, true}) {
        V out = integers(loops, side * side, random);
        Product<V> product =
            new Product<>(loops).of(out, left, right, side, side, side, Product.Form.SYMMETRIC);
        for (int done = 0; done < product.parts(); done++) {
          product.over(backwards ? product.parts() - 1 - done : done);
        }
        product.finish();
        for (int at = 0; at < side * side; at++) {
          int upper = Math.min(at, at % side * side + at / side);
          assertEquals(loops.get(plain, upper), loops.get(out, at), "side " + side);
        }
      }
    }
  }

  @Test
  void operandsThatDoNotFitAreRefused() {
    Product<float[]> product = new Product<>(new ScalarLoopSet().floats());
    float[] x = new float[4];
    float[] y = new float[4];
    float[] z = new float[4];
    float[] few = new float[3];
    for (float[][] arrays :
        new float[][][] {{few, y, z}, {x, few, z}, {x, y, few}, {x, x, z}, {x, y, x}}) {
      assertThrows(
          IllegalArgumentException.class,
          () -> product.of(arrays[0], arrays[1], arrays[2], 2, 2, 2, Product.Form.PLAIN));
    }
    assertThrows(
        IllegalArgumentException.class, () -> product.of(x, y, z, 1, 2, 2, Product.Form.SYMMETRIC));
  }

  static <V> void run(Product<V> product) {
    IntStream.range(0, product.parts()).forEach(product::over);
    product.finish();
  }

  private static <V> V integers(Loops<V> loops, int length, Random random) {
    V v = loops.zeros(length);
    for (int i = 0; i < length; i++) {
      loops.set(v, i, random.nextInt(201) - 100);
    }
    return v;
  }
}
