package dev.tailbound.cli.internal.data;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.proofs.internal.shared.replay.LoggedStep;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Reads the steps of a run from JSON Lines, or from one JSON array of the same objects. */
final class JsonSteps implements StepLog {
  private static final Set<String> VECTORS = Set.of("query", "gradient", "momentum", "iterate");

  private final Path path;
  private final TextFile file;
  private final JsonParser parser;
  private List<MatrixShape> tensors = List.of();
  private long line;
  private long cutOffLine;
  private long steps;
  private long firstStep = 1;
  private int dimension;

  JsonSteps(Path path) {
    this.path = path;
    this.file = TextFile.open(path, Limits.STANDARD.withAnyLine());
    try {
      this.parser = JsonVector.JSON.createParser(file);
    } catch (IOException e) {
      throw BadInput.of(path, e);
    }
  }

  @Override
  public @Nullable LoggedStep next() {
    try {
      return cutOffLine == 0 && reachObject() ? readStep() : null;
    } catch (JsonProcessingException e) {
      JsonLocation where = e.getLocation();
      long place = where == null ? line : where.getLineNr();
      boolean inStep = !parser.getParsingContext().inRoot();
      if (steps > 0 && inStep && file.ended()) {
        return cutOff(place);
      }
      String cause =
          String.valueOf(e.getOriginalMessage()).replaceAll("(?s)(: | \\(start marker).*", "");
      throw BadInput.at(
          path,
          place,
          "this is not JSON (" + cause + "); write one whole object per step, and nothing else");
    } catch (BadInput e) {
      if (steps > 0 && e.getCause() instanceof EOFException) {
        return cutOff(parser.currentLocation().getLineNr());
      }
      throw e;
    } catch (IOException e) {
      throw BadInput.of(path, e);
    }
  }

  private @Nullable LoggedStep cutOff(long place) {
    cutOffLine = place;
    return null;
  }

  private boolean reachObject() throws IOException {
    JsonToken token = parser.nextToken();
    while ((token == JsonToken.START_ARRAY && steps == 0) || token == JsonToken.END_ARRAY) {
      token = parser.nextToken();
    }
    line = parser.currentTokenLocation().getLineNr();
    if (token != null && token != JsonToken.START_OBJECT) {
      throw refusal(
          "this is not a JSON object; write one such as {\"gradient\": [1], \"iterate\": [2]} per step");
    }
    return token != null;
  }

  private LoggedStep readStep() throws IOException {
    Map<String, JsonVector> vectors = new HashMap<>();
    double rate = Double.NaN;
    String t = null;
    for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
      boolean present = parser.nextToken() != JsonToken.VALUE_NULL;
      if (present && VECTORS.contains(field)) {
        vectors.put(field, vector(field, dimension));
      } else if (present && field.equals("lr")) {
        rate = rate();
      } else if (field.equals("t")) {
        t = parser.getText();
        parser.skipChildren();
      } else {
        parser.skipChildren();
      }
    }
    if (t != null) {
      count(t);
    }
    JsonVector gradient = required(vectors, "gradient");
    JsonVector query = vectors.get("query");
    JsonVector momentum = vectors.get("momentum");
    tensors = steps++ == 0 ? gradient.tensors() : tensors;
    return new LoggedStep(
        query == null ? null : query.entries(),
        gradient.entries(),
        momentum == null ? null : momentum.entries(),
        required(vectors, "iterate").entries(),
        rate);
  }

  private JsonVector vector(String field, int expected) throws IOException {
    try {
      JsonVector vector = JsonVector.read(parser, expected);
      dimension = dimension > 0 || field.equals("lr") ? dimension : vector.entries().length;
      return vector;
    } catch (BadInput e) {
      throw e;
    } catch (IllegalArgumentException e) {
      String remedy = field.equals("lr") ? "log that step's η" : "log all parameters every time";
      throw refusal("\"" + field + "\" " + e.getMessage() + "; " + remedy);
    }
  }

  /** PyTorch's get_last_lr() gives a list, with one rate for each group of parameters. */
  private double rate() throws IOException {
    double[] rates = vector("lr", 0).entries();
    if (!(rates[0] >= 0 && Double.isFinite(rates[0]))) {
      throw refusal("\"lr\" is " + rates[0] + "; log that step's η, which is 0 or more");
    }
    if (Arrays.stream(rates).anyMatch(rate -> rate != rates[0])) {
      throw refusal("\"lr\" holds several rates; write a log for each group of parameters");
    }
    return rates[0];
  }

  private void count(String text) {
    double t = Numbers.parse(text);
    firstStep = steps == 0 && t == 0 ? 0 : firstStep;
    long due = firstStep + steps;
    if (t != (double) due) {
      throw refusal(
          "\"t\" is "
              + BadInput.quote(text)
              + " where "
              + due
              + " is due; log every step of one run, from its first");
    }
  }

  private JsonVector required(Map<String, JsonVector> vectors, String field) {
    JsonVector vector = vectors.get(field);
    if (vector == null) {
      throw refusal(
          "the field \"" + field + "\" is missing; every step needs \"gradient\" and \"iterate\"");
    }
    return vector;
  }

  @Override
  public List<MatrixShape> tensors() {
    return tensors;
  }

  @Override
  public long firstStep() {
    return firstStep;
  }

  @Override
  public long cutOffLine() {
    return cutOffLine;
  }

  private BadInput refusal(String message) {
    return BadInput.at(path, line, message);
  }

  @Override
  public void close() {
    file.close();
  }
}
