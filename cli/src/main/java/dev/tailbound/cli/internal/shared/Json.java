package dev.tailbound.cli.internal.shared;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.core.Kernel;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;

/**
 * JSON output. A number has the fewest digits that read back as the same double. JSON has no NaN or
 * infinity, so those are written as null, and a numeric field never holds a string.
 */
public final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  private Json() {}

  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  public static ArrayNode array(double... entries) {
    ArrayNode array = JsonNodeFactory.instance.arrayNode(entries.length);
    for (double entry : entries) {
      array.add(entry);
    }
    return array;
  }

  public static ObjectNode of(Kernel kernel) {
    return object().put("name", kernel.name()).put("reason", kernel.reason());
  }

  /** Prints an indented document. */
  public static void print(PrintWriter out, JsonNode document) {
    print(out, document, true);
  }

  /** Prints one line of JSON Lines. */
  public static void printLine(PrintWriter out, JsonNode line) {
    print(out, line, false);
  }

  /** Returns that line, without its end. */
  public static String line(JsonNode line) {
    StringWriter text = new StringWriter();
    print(new PrintWriter(text), line, false);
    return text.toString().strip();
  }

  private static void print(PrintWriter out, JsonNode node, boolean indented) {
    try (JsonGenerator json = FACTORY.createGenerator(out)) {
      if (indented) {
        json.setPrettyPrinter(
            new DefaultPrettyPrinter(
                Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER)));
      }
      write(json, node);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out.println();
  }

  private static void write(JsonGenerator json, JsonNode node) throws IOException {
    if (node.isObject()) {
      json.writeStartObject();
      for (Map.Entry<String, JsonNode> field : node.properties()) {
        json.writeFieldName(field.getKey());
        write(json, field.getValue());
      }
      json.writeEndObject();
    } else if (node.isArray()) {
      json.writeStartArray();
      for (JsonNode entry : node) {
        write(json, entry);
      }
      json.writeEndArray();
    } else if (node.isIntegralNumber()) {
      json.writeNumber(node.asText());
    } else if (node.isNumber() && Double.isFinite(node.doubleValue())) {
      json.writeNumber(node.doubleValue());
    } else if (node.isNumber() || node.isNull()) {
      json.writeNull();
    } else if (node.isBoolean()) {
      json.writeBoolean(node.booleanValue());
    } else if (node.isTextual()) {
      json.writeString(node.textValue());
    } else {
      throw new IllegalStateException("a " + node.getNodeType() + " node has no JSON form");
    }
  }
}
