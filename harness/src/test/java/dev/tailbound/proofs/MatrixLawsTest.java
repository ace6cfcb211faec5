package dev.tailbound.proofs;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.DirectionError;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.NewtonSchulz;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MatrixLawsTest {
  private static final Space<double[]> SPACE = Space.doubles();
  private static final Norm<double[]> SPECTRAL = Norm.spectral(SPACE, new MatrixShape(3, 2));

  static Stream<Norm<double[]>> norms() {
    Norm<double[]> square = Norm.schatten(SPACE, new MatrixShape(2, 2), 3);
    Norm<double[]> signs = Norm.lp(SPACE, Double.POSITIVE_INFINITY);
    return Stream.of(
        SPECTRAL,
        NewtonSchulz.muon().applyTo(SPECTRAL),
        Norm.schatten(SPACE, new MatrixShape(2, 3), 1.5),
        Norm.blocks(
            List.of(new Norm.Block<>(4, square, 2), new Norm.Block<>(2, signs, 0.5)),
            Double.POSITIVE_INFINITY),
        Norm.blocks(List.of(new Norm.Block<>(4, square, 0.5), new Norm.Block<>(2, signs, 3)), 2.5));
  }

  @ParameterizedTest
  @MethodSource("norms")
  void theShippedNormsAndTheirProblemsKeepTheirLaws(Norm<double[]> norm) {
    Laws.checkNorm(norm, 6);
    Laws.checkProblem(
        Problem.inRandomEntries(
            Objective.separable(Shape.LOG_SQUARE, 6, norm),
            new double[] {1, 1, 1, -1, 1, 1},
            Noise.twoPoint(3, 0.5)));
  }

  private record Misdeclared(Norm<double[]> norm, DirectionError directionError, double share)
      implements Norm<double[]> {
    @Override
    public Space<double[]> space() {
      return SPACE;
    }

    @Override
    public double primal(double[] w) {
      return norm.primal(w);
    }

    @Override
    public double dual(double[] g) {
      return norm.dual(g);
    }

    @Override
    public void direction(double[] g, double[] out) {
      norm.direction(g, out);
    }

    @Override
    public Optional<Smoothness> dualSmoothness() {
      return Optional.empty();
    }

    @Override
    public OptionalDouble lpRadius(double exponent, int dimension) {
      return OptionalDouble.of(share * norm.lpRadius(exponent, dimension).orElseThrow());
    }
  }

  @ParameterizedTest
  @CsvSource({"0.1, 0.32, 1, 1 + δ₁", "0.21, 0.3, 1, 1 − δ₂", "0.21, 0.32, 0.95, lpRadius"})
  void aFalseDeclarationIsRefuted(double excess, double shortfall, double share, String rule) {
    Norm<double[]> norm =
        new Misdeclared(
            NewtonSchulz.muon().applyTo(SPECTRAL), new DirectionError(excess, shortfall), share);
    String message = assertThrows(AssertionError.class, () -> Laws.checkNorm(norm, 6)).getMessage();
    assertTrue(message.contains(rule), message);
  }

  @Test
  void aFalseMomentInL2IsRefuted() {
    Problem right =
        Problem.inRandomEntries(
            Objective.separable(Shape.LOG_SQUARE, 6, SPECTRAL),
            new double[] {1, 1, 1, -1, 1, 1},
            Noise.none());
    Problem wrong =
        new Problem() {
          @Override
          public Objective objective() {
            return right.objective();
          }

          @Override
          public double[] start() {
            return right.start();
          }

          @Override
          public double momentBound(double moment) {
            return right.momentBound(moment);
          }

          @Override
          public double euclideanMomentBound(double moment) {
            return 0.95 * right.euclideanMomentBound(moment);
          }

          @Override
          public Oracle oracle(RandomGenerator random) {
            return right.oracle(random);
          }
        };
    String message =
        assertThrows(AssertionError.class, () -> Laws.checkProblem(wrong)).getMessage();
    assertTrue(message.contains("S is wrong"), message);
  }
}
