package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;

/** Asserts that a call fails, with a message that gives the cause. */
final class Refusals {
  private Refusals() {}

  static void assertRefused(String cause, Executable call) {
    assertRefused(IllegalArgumentException.class, cause, call);
  }

  static void assertRefused(Class<? extends Exception> type, String cause, Executable call) {
    String message = assertThrows(type, call).getMessage();
    assertTrue(message.contains(cause), message);
  }
}
