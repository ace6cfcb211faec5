package dev.tailbound.concentration.guarantee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import org.junit.jupiter.api.function.Executable;

final class Examples {
  private Examples() {}

  static Norm<double[]> lp(double primalExponent) {
    return Norm.lp(Space.doubles(), primalExponent);
  }

  /** G = L = ρ = Δ = C = 1, and δ = 0.05. */
  static Planner unit(Method method, double moment) {
    return Planner.of(method, Assumptions.of(moment, 1, 1, 1).withHessianLipschitz(1), 0.05);
  }

  /** No two constants are equal, and none is 1. */
  static Assumptions general(double moment, double primalExponent) {
    return Assumptions.of(moment, 3, 2, 7).withHessianLipschitz(5).in(lp(primalExponent));
  }

  static void assertClose(double expected, double actual) {
    assertEquals(expected, actual, 1e-13 * Math.abs(expected));
  }

  static void assertRefused(String fragment, Executable call) {
    String message = assertThrows(IllegalArgumentException.class, call).getMessage();
    assertTrue(message.contains(fragment), message);
  }
}
