package dev.tailbound.proofs.internal.shared.campaign;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** JSON by Jackson's streaming core alone, which sits beside any cluster's own Jackson. */
final class JsonText {
  static final JsonFactory FACTORY = new JsonFactory();

  interface Writer {
    void write(JsonGenerator json) throws IOException;
  }

  /** Starts on the first token of its value, and ends on the last. */
  interface Reader<T> {
    T read(JsonParser json) throws IOException;
  }

  private JsonText() {}

  static String write(Writer writer) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      writer.write(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  static <T> T read(String text, Reader<T> reader) {
    try (JsonParser json = FACTORY.createParser(text)) {
      json.nextToken();
      return reader.read(json);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("not a campaign: " + e.getOriginalMessage(), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void expect(JsonParser json, JsonToken token) throws IOException {
    if (json.currentToken() != token) {
      throw new JsonParseException(json, "expected " + token.asString());
    }
  }

  /** Moves to the value of the next field, which must have this name. */
  static JsonParser field(JsonParser json, String name) throws IOException {
    if (!name.equals(json.nextFieldName())) {
      throw new JsonParseException(
          json, "expected the field " + name + "; fields must keep their order");
    }
    json.nextToken();
    return json;
  }

  static void endObject(JsonParser json) throws IOException {
    json.nextToken();
    expect(json, JsonToken.END_OBJECT);
  }

  /** Moves to the next entry of an array, if there is one. */
  static boolean nextEntry(JsonParser json) throws IOException {
    return json.nextToken() != JsonToken.END_ARRAY;
  }

  static long nextCount(JsonParser json) throws IOException {
    json.nextToken();
    return json.getLongValue();
  }
}
