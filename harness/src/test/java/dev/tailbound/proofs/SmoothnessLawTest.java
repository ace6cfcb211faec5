package dev.tailbound.proofs;

import static dev.tailbound.proofs.Messages.assertFails;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.linear.MatrixUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SmoothnessLawTest {
  /** A norm whose dual is that of Mg in l_q, and whose smoothness is whatever it is told. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Declared<V>(
      Norm<V> base, double[][] map, double[][] inverseTranspose, double constant)
      implements Norm<V> {
    private V times(double[][] matrix, V v) {
      return matrix == null
          ? v
          : space().of(MatrixUtils.createRealMatrix(matrix).operate(space().toDoubles(v)));
    }

    @Override
    public Space<V> space() {
      return base.space();
    }

    @Override
    public double primal(V w) {
      return base.primal(times(inverseTranspose, w));
    }

    @Override
    public double dual(V g) {
      return base.dual(times(map, g));
    }

    @Override
    public void direction(V g, V out) {
      base.direction(times(map, g), out);
      if (map != null) {
        V back = times(MatrixUtils.createRealMatrix(map).transpose().getData(), out);
        System.arraycopy(back, 0, out, 0, map.length);
      }
    }

    @Override
    public Optional<Smoothness> dualSmoothness() {
      return Optional.of(new Smoothness(2, constant));
    }
  }

  private static <V> Norm<V> withDual(Space<V> space, double q, double[][] map, double constant) {
    double[][] inverse =
        map == null
            ? null
            : MatrixUtils.inverse(MatrixUtils.createRealMatrix(map)).transpose().getData();
    return new Declared<>(Norm.lp(space, 1 / (1 - 1 / q)), map, inverse, constant);
  }

  /** The first three are the duals of l_∞, l_3 and l_1.1. The last two are 1% off. */
  @ParameterizedTest
  @CsvSource({"1, 100", "1.5, 10", "11, 5", "1.1, 5", "Infinity, 100", "11, 9.9", "3, 1.98"})
  void aFalseConstantIsRefuted(double q, double constant) {
    assertFails(
        () -> Laws.checkNorm(withDual(Space.doubles(), q, null, constant)),
        "C‖y‖^r",
        "-Dtailbound.seed=");
  }

  @ParameterizedTest
  @CsvSource({"1, 100", "1.5, 10", "11, 5"})
  void floatsResolveAConstantThatIsFarOff(double q, double constant) {
    assertFails(() -> Laws.checkNorm(withDual(Space.floats(), q, null, constant)), "C‖y‖^r");
  }

  @ParameterizedTest
  @ValueSource(doubles = {2, 3, 11})
  void theTrueConstantPasses(double q) {
    Laws.checkNorm(withDual(Space.doubles(), q, null, q - 1));
  }

  @ParameterizedTest
  @CsvSource({"1, 100", "1.5, 10", "11, 9"})
  void theClimbFindsKinksOffTheAxes(double q, double constant) {
    double[][] weights = {{4, 0, 0}, {0, 1, 0}, {0, 0, 0.25}};
    double[][] rotation = {
      {2 / 3.0, -1 / 3.0, 2 / 3.0}, {2 / 3.0, 2 / 3.0, -1 / 3.0}, {-1 / 3.0, 2 / 3.0, 2 / 3.0}
    };
    for (double[][] map : List.of(weights, rotation)) {
      assertFails(() -> Laws.checkNorm(withDual(Space.doubles(), q, map, constant), 3), "C‖y‖^r");
    }
  }
}
