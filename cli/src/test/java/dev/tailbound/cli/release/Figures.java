package dev.tailbound.cli.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Set;

/** Compares the findings of two validations. The second may have more fields and claims. */
final class Figures {
  /** Prose, and what tells how the trials were come by. */
  private static final Set<String> NOT_FIGURES =
      Set.of("notes", "reason", "quantity", "replay", "stepsPerSecond", "trialsResumed");

  /** Another platform's powers and logarithms may differ in the last bit. */
  private static final double RELATIVE_ERROR = 1e-6;

  private Figures() {}

  static void assertSame(JsonNode expected, JsonNode actual) {
    assertSame("$", expected, actual);
  }

  private static void assertSame(String path, JsonNode expected, JsonNode actual) {
    assertEquals(expected.getNodeType(), actual.getNodeType(), path);
    if (expected.isObject()) {
      for (var field : expected.properties()) {
        if (!NOT_FIGURES.contains(field.getKey())) {
          assertSame(path + "." + field.getKey(), field.getValue(), actual.path(field.getKey()));
        }
      }
    } else if (expected.path(0).has("id")) {
      assertSame(path, byId(expected), byId(actual));
    } else if (expected.isArray()) {
      assertSameElements(path, expected, actual);
    } else if (expected.isNumber()) {
      double due = expected.asDouble();
      assertEquals(due, actual.asDouble(), RELATIVE_ERROR * Math.abs(due), path);
    } else {
      assertEquals(expected, actual, path);
    }
  }

  private static JsonNode byId(JsonNode claims) {
    ObjectNode byId = JsonNodeFactory.instance.objectNode();
    claims.forEach(claim -> byId.set(claim.path("id").asText(), claim));
    return byId;
  }

  private static void assertSameElements(String path, JsonNode expected, JsonNode actual) {
    assertEquals(expected.size(), actual.size(), "the length of " + path);
    for (int i = 0; i < expected.size(); i++) {
      assertSame(path + "[" + i + "]", expected.get(i), actual.get(i));
    }
  }
}
