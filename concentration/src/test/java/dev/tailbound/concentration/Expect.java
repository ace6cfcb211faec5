package dev.tailbound.concentration;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;

final class Expect {
  /** No formula takes a hundred operations, and each rounds up by at most three ulps. */
  static final double ROUNDING = 300 * Math.ulp(1.0);

  private Expect() {}

  static void close(double expected, double actual) {
    assertEquals(expected, actual, ROUNDING * Math.abs(expected));
  }

  static void justAbove(double exact, double actual) {
    close(exact, actual);
    assertTrue(actual >= exact, actual + " is below " + exact);
  }

  static void refused(String fragment, Executable call) {
    String message = assertThrows(IllegalArgumentException.class, call).getMessage();
    assertTrue(message.contains(fragment), message);
  }
}
