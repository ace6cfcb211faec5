package dev.tailbound.proofs;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;

/** Assertions about what a failure tells its reader. */
final class Messages {
  private Messages() {}

  static void assertMentions(Object text, String... fragments) {
    for (String fragment : fragments) {
      assertTrue(text.toString().contains(fragment), () -> "no '" + fragment + "' in: " + text);
    }
  }

  static AssertionError assertFails(Executable check, String... fragments) {
    AssertionError failure = assertThrows(AssertionError.class, check);
    assertMentions(failure.getMessage(), fragments);
    return failure;
  }

  static void assertRefused(Executable call, String... fragments) {
    assertMentions(assertThrows(IllegalArgumentException.class, call).getMessage(), fragments);
  }
}
