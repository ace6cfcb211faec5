package dev.tailbound.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;

/** The outcome of one command, run in this JVM. */
public record Invocation(int code, String out, String err) {
  private static final ObjectMapper MAPPER =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  /** Splits each string at spaces; anything else, such as a path, is one argument. */
  public static Invocation of(Object... parts) {
    return ofExactly(
        Arrays.stream(parts)
            .flatMap(
                part ->
                    Arrays.stream(
                        part instanceof String words
                            ? words.split(" +", -1)
                            : new String[] {part.toString()}))
            .filter(argument -> !argument.isEmpty())
            .toArray(String[]::new));
  }

  public static Invocation ofExactly(String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int code = Main.run(args, new PrintWriter(out), new PrintWriter(err));
    return new Invocation(code, out.toString(), err.toString());
  }

  /** Requires exit code 0 and silence on standard error, and returns standard output. */
  public String succeeded() {
    assertEquals(0, code, err + out);
    assertEquals("", err);
    return out;
  }

  /** Requires one JSON document on standard output, whatever the exit code. */
  public JsonNode json() {
    assertEquals("", err);
    return parse(out);
  }

  public List<JsonNode> jsonLines() {
    return succeeded().lines().map(Invocation::parse).toList();
  }

  /** Requires exit code 2, no output, and one line of error that holds every fragment. */
  public void assertRefused(String... fragments) {
    assertEquals(2, code, err + out);
    assertEquals("", out);
    assertEquals(1, err.lines().count(), err);
    for (String fragment : fragments) {
      assertTrue(err.contains(fragment), "no " + fragment + " in " + err);
    }
  }

  private static JsonNode parse(String text) {
    try {
      return MAPPER.readTree(text);
    } catch (JsonProcessingException e) {
      throw new AssertionError("not one JSON document: " + text, e);
    }
  }
}
