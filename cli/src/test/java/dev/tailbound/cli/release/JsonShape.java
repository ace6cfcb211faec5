package dev.tailbound.cli.release;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The paths in some JSON documents, and the types at each. An id counts as part of its path. */
final class JsonShape {
  private final Map<String, Set<String>> typesByPath = new TreeMap<>();

  static JsonShape of(List<JsonNode> documents) {
    JsonShape shape = new JsonShape();
    documents.forEach(document -> shape.add("$", document));
    return shape;
  }

  static JsonShape parse(List<String> lines) {
    JsonShape shape = new JsonShape();
    for (String line : lines) {
      int colon = line.lastIndexOf(": ");
      shape.types(line.substring(0, colon)).addAll(List.of(line.substring(colon + 2).split(" ")));
    }
    return shape;
  }

  List<String> lines() {
    return typesByPath.entrySet().stream()
        .map(field -> field.getKey() + ": " + String.join(" ", field.getValue()))
        .toList();
  }

  /** One run shows only some of a field's types, such as the null of a string or null. */
  void allowTypesOf(JsonShape other) {
    typesByPath.forEach(
        (path, types) -> types.addAll(other.typesByPath.getOrDefault(path, Set.of())));
  }

  List<String> breaks(JsonShape released) {
    List<String> breaks = new ArrayList<>();
    released.typesByPath.forEach(
        (path, promised) -> {
          Set<String> types = typesByPath.get(path);
          if (types == null) {
            // A list of warnings may well become empty.
            if (!path.endsWith("[]")) {
              breaks.add(path + " is gone");
            }
          } else if (!allowed(promised).containsAll(types)) {
            breaks.add(path + " was " + promised + ", and is " + types);
          }
        });
    return breaks;
  }

  /** An infinite or undefined number is printed as null. */
  private static Set<String> allowed(Set<String> promised) {
    Set<String> allowed = new TreeSet<>(promised);
    if (promised.contains("number") || promised.equals(Set.of("null"))) {
      allowed.addAll(Set.of("number", "null"));
    }
    return allowed;
  }

  private void add(String path, JsonNode node) {
    types(path).add(node.getNodeType().name().toLowerCase(Locale.ROOT));
    if (node.isArray()) {
      node.forEach(element -> add(path + "[]", element));
    }
    node.properties().forEach(field -> add(path + "." + field.getKey(), field.getValue()));
    if (node.has("id")) {
      types(path + ".id=" + node.get("id").asText()).add("string");
    }
  }

  private Set<String> types(String path) {
    return typesByPath.computeIfAbsent(path, unused -> new TreeSet<>());
  }
}
