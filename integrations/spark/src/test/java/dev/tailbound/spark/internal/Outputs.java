package dev.tailbound.spark.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;

/** The output of {@code validate --json}, made comparable. */
final class Outputs {
  static final Path ROOT = Path.of(System.getProperty("tailbound.root", "../.."));

  private Outputs() {}

  /** Runs the ordinary command, on this machine's threads. */
  static JsonNode local(List<String> args) throws IOException {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int code =
        dev.tailbound.cli.Main.run(
            args.toArray(new String[0]), new PrintWriter(out), new PrintWriter(err));
    assertEquals(0, code, err.toString());
    return withoutSpeed(out.toString());
  }

  static JsonNode withoutSpeed(String json) throws IOException {
    return ((ObjectNode) new ObjectMapper().readTree(json)).without("stepsPerSecond");
  }
}
