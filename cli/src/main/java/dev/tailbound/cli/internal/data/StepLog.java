package dev.tailbound.cli.internal.data;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.proofs.internal.shared.audit.LoggedStep;
import dev.tailbound.qual.Fresh;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Reads the steps of a run from JSON Lines, or from one JSON array of the same objects. */
public final class StepLog implements AutoCloseable {
  /** Python writes NaN and Infinity bare, and a run that produced them must be told so. */
  private static final JsonMapper JSON =
      JsonMapper.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS).build();

  private final Path path;
  private final TextFile file;
  private final JsonParser parser;
  private final List<Integer> layers = new ArrayList<>();
  private long line;
  private long steps;
  private long firstStep = 1;
  private int dimension;

  public StepLog(Path path) {
    this.path = path;
    this.file = TextFile.open(path, Limits.STANDARD);
    try {
      this.parser = JSON.createParser(file);
    } catch (IOException e) {
      throw BadInput.of(path, e);
    }
  }

  /** Returns the next step, or null at the end. */
  public @Nullable LoggedStep next() {
    JsonNode step = nextObject();
    if (step == null) {
      return null;
    }
    count(step.path("t"));
    double @Fresh [] gradient = required(step, "gradient");
    if (steps == 1 && step.path("gradient").path(0).isArray()) {
      for (JsonNode layer : step.path("gradient")) {
        DoubleStream.Builder entries = DoubleStream.builder();
        flatten(layer, "gradient", entries);
        layers.add((int) entries.build().count());
      }
    }
    for (int i = 0; i < gradient.length; i++) {
      if (!Double.isFinite(gradient[i])) {
        throw refusal(
            "the gradient holds "
                + gradient[i]
                + " at index "
                + i
                + "; skip such steps, and do not log them");
      }
    }
    return new LoggedStep(
        optional(step, "query"), gradient, optional(step, "momentum"), required(step, "iterate"));
  }

  /** Returns the length of the vectors, once a step has been read. */
  public int dimension() {
    return dimension;
  }

  /** Returns the sizes of the first gradient's parts, if it is a list of arrays. */
  public List<Integer> layers() {
    return List.copyOf(layers);
  }

  /** Returns the number that the log gives its first step: 1, or 0. */
  public long firstStep() {
    return firstStep;
  }

  private @Nullable JsonNode nextObject() {
    try {
      JsonToken token = parser.nextToken();
      while ((token == JsonToken.START_ARRAY && steps == 0) || token == JsonToken.END_ARRAY) {
        token = parser.nextToken();
      }
      if (token == null) {
        return null;
      }
      line = parser.currentTokenLocation().getLineNr();
      if (token != JsonToken.START_OBJECT) {
        throw refusal(
            "this is not a JSON object; write one such as {\"gradient\": [1], \"iterate\": [2]} per step");
      }
      return JSON.<JsonNode>readTree(parser);
    } catch (JsonProcessingException e) {
      JsonLocation where = e.getLocation();
      String cause =
          String.valueOf(e.getOriginalMessage()).replaceAll("(?s)(: | \\(start marker).*", "");
      throw BadInput.at(
          path,
          where == null ? line : where.getLineNr(),
          "this is not JSON (" + cause + "); write one whole object per step, and nothing else");
    } catch (IOException e) {
      throw BadInput.of(path, e);
    }
  }

  private void count(JsonNode t) {
    if (steps == 0 && t.isNumber() && t.doubleValue() == 0) {
      firstStep = 0;
    }
    long due = firstStep + steps++;
    if (!t.isMissingNode() && !(t.isNumber() && t.doubleValue() == (double) due)) {
      throw refusal(
          "\"t\" is "
              + BadInput.quote(t.toString())
              + " where "
              + due
              + " is due; log every step of one run, from its first");
    }
  }

  private double @Fresh [] required(JsonNode step, String field) {
    double @Fresh @Nullable [] vector = optional(step, field);
    if (vector == null) {
      throw refusal(
          "the field \"" + field + "\" is missing; every step needs \"gradient\" and \"iterate\"");
    }
    return vector;
  }

  private double @Fresh @Nullable [] optional(JsonNode step, String field) {
    if (!step.hasNonNull(field)) {
      return null;
    }
    DoubleStream.Builder entries = DoubleStream.builder();
    flatten(step.path(field), field, entries);
    double[] read = entries.build().toArray();
    dimension = dimension == 0 ? read.length : dimension;
    if (read.length == 0 || read.length != dimension) {
      throw refusal(
          "\""
              + field
              + "\" has "
              + read.length
              + " entries, and the first gradient "
              + dimension
              + "; log all parameters every time");
    }
    double @Fresh [] vector = new double @Fresh [dimension];
    System.arraycopy(read, 0, vector, 0, dimension);
    return vector;
  }

  /** A tensor's {@code tolist()} nests, and so does a list of layers. */
  private void flatten(JsonNode node, String field, DoubleStream.Builder entries) {
    if (node.isArray()) {
      for (JsonNode part : node) {
        flatten(part, field, entries);
      }
    } else if (node.isNumber() || node.isNull()) {
      // Most languages write NaN as null.
      entries.add(node.isNull() ? Double.NaN : node.doubleValue());
    } else {
      throw refusal(
          "\""
              + field
              + "\" holds "
              + BadInput.quote(node.toString())
              + "; write bare numbers in an array");
    }
  }

  private BadInput refusal(String message) {
    return BadInput.at(path, line, message);
  }

  @Override
  public void close() {
    file.close();
  }
}
