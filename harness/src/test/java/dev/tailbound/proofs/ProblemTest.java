package dev.tailbound.proofs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import java.util.Arrays;
import org.hipparchus.analysis.differentiation.DSFactory;
import org.hipparchus.analysis.differentiation.DerivativeStructure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProblemTest {
  private static DerivativeStructure differentiate(Shape shape, double at) {
    DerivativeStructure x = new DSFactory(1, 3).variable(0, at);
    DerivativeStructure square = x.multiply(x);
    return switch (shape) {
      case COSINE -> x.cos().negate().add(1);
      case LOG_SQUARE -> square.log1p();
      case RATIONAL -> square.divide(square.add(1));
      case GAUSSIAN_WELL -> square.divide(-2).exp().negate().add(1);
      case LOG_COSH -> x.cosh().log();
    };
  }

  /** On a grid of spacing h, a maximum is missed by at most h²/8 times a derivative below 120. */
  @ParameterizedTest
  @EnumSource(Shape.class)
  void derivativesAndTheirBoundsMatchAutomaticDifferentiation(Shape shape) {
    Curve curve = shape;
    double spacing = 0x1p-9;
    double[] largest = new double[4];
    for (int k = -512; k <= 25 * 512; k++) {
      double x = k * spacing;
      double[] exact = differentiate(shape, x).getAllDerivatives();
      double[] ours = {curve.value(x), curve.slope(x), curve.curvature(x)};
      assertArrayEquals(Arrays.copyOf(exact, 3), ours, 64 * Math.ulp(Math.max(1, exact[0])));
      Arrays.setAll(largest, order -> Math.max(largest[order], Math.abs(exact[order])));
    }
    for (int order = 1; order <= 3; order++) {
      assertTrue(largest[order] <= curve.bound(order) + 64 * Math.ulp(1.0));
      assertEquals(curve.bound(order), largest[order], 120 * spacing * spacing / 8);
    }
    assertEquals(curve.infimum(), curve.value(0));
  }

  @Test
  void constantsFollowTheNorm() {
    Objective separable = Objective.separable(Shape.LOG_SQUARE, 8, 1.5);
    assertEquals(2, separable.gradientLipschitz());
    assertEquals(1.5 + Math.sqrt(2), separable.hessianLipschitz());
    assertEquals(2, separable.gradientBound(), 1e-15);
    assertEquals(0, separable.infimum());
    assertEquals(
        8,
        Objective.separable(Shape.COSINE, 8, Double.POSITIVE_INFINITY).gradientLipschitz(),
        1e-14);

    Objective ridge =
        Objective.ridge(Shape.COSINE, new double[] {3, 4}, Norm.euclidean(Space.doubles()));
    assertEquals(5, ridge.gradientBound());
    assertEquals(25, ridge.gradientLipschitz());
    assertEquals(125, ridge.hessianLipschitz());
    assertEquals(1 - Math.cos(7), ridge.value(new double[] {1, 1}), 1e-15);
  }

  @Test
  void additiveNoiseLiesAlongAUnitVector() {
    Objective objective = Objective.separable(Shape.COSINE, 4, 2);
    Problem problem = Problem.additive(objective, new double[4], Noise.twoPoint(3, 0.5));
    assertEquals(Math.sqrt(4 + 9), problem.momentBound(2), 1e-15);
    assertEquals(2 + 3, problem.momentBound(1.5), 1e-14);
    double[] gradient = new double[4];
    problem.oracle(() -> 0).sample(problem.start(), gradient);
    assertArrayEquals(new double[] {1.5, -1.5, 1.5, -1.5}, gradient);
    assertThrows(
        IllegalArgumentException.class,
        () -> Problem.additive(objective, new double[3], Noise.none()));
  }

  /** Midpoint quadrature over the generator's own bits, on a light tail where that converges. */
  @Test
  void multiplicativeNoiseIsUnbiasedAndAttainsItsMomentBound() {
    double[] steepest = {Math.PI / 2};
    Problem problem = Problem.multiplicative(Objective.separable(Shape.COSINE, 1, 2), steepest, 8);
    int nodes = 1 << 16;
    double[] gradient = new double[1];
    double mean = 0;
    double square = 0;
    for (long k = 0; k < nodes; k++) {
      long bits = (2 * k + 1) << 47;
      problem.oracle(() -> bits).sample(steepest, gradient);
      mean += gradient[0] / nodes;
      square += gradient[0] * gradient[0] / nodes;
    }
    // For a decreasing convex integrand, the error is below the integral over the first cell.
    double firstCell = Math.pow(nodes, -0.75) / 0.75;
    assertEquals(1, mean, firstCell);
    assertEquals(Math.pow(problem.momentBound(2), 2), square, firstCell);
    assertThrows(
        IllegalArgumentException.class,
        () -> Problem.multiplicative(problem.objective(), steepest, 1.5).momentBound(1.5));
  }
}
