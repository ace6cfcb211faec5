package dev.tailbound.cli.internal.audit;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.data.JsonVector;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Json;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Optimizer;
import dev.tailbound.proofs.internal.shared.conform.Script;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** One run of an optimiser in another program, by the protocol of {@code conform}. */
final class RemoteOptimizer implements Optimizer<double[]> {
  /** Room for several vectors of long numbers, and for other fields. */
  private static final int BYTES_PER_ENTRY = 256;

  private static final int BYTES_BESIDES = 1 << 16;

  private final ChildProcess program;
  private final int dimension;
  private double @Primal [] query = new double @Primal [0];
  private double @Primal [] iterate = new double @Primal [0];

  private RemoteOptimizer(ChildProcess program, int dimension) {
    this.program = program;
    this.dimension = dimension;
  }

  static RemoteOptimizer start(ChildProcess program, Script script, boolean matrices) {
    RemoteOptimizer run = new RemoteOptimizer(program, script.start.length);
    run.exchange(opening(Json.object().put("op", "start"), script, matrices), List.of("query"));
    return run;
  }

  /** Adds what a run starts from. A single row is a vector, unless all blocks are matrices. */
  static ObjectNode opening(ObjectNode node, Script script, boolean matrices) {
    node.set("start", Json.array(script.start));
    ArrayNode blocks = node.putArray("blocks");
    for (MatrixShape shape : script.blocks) {
      ArrayNode sides = blocks.addArray();
      (matrices || shape.rows() > 1 ? sides.add(shape.rows()) : sides).add(shape.columns());
    }
    return node.put("eta", script.told.eta())
        .put("beta", script.told.beta())
        .put("tau", script.told.tau());
  }

  @Override
  public void step(double @Dual [] gradient) {
    ObjectNode request = Json.object().put("op", "step");
    request.set("gradient", Json.array(gradient));
    exchange(request, List.of("query", "iterate"));
  }

  private void exchange(ObjectNode request, List<String> due) {
    int longest = (int) Math.min(1 << 30, BYTES_BESIDES + (long) BYTES_PER_ENTRY * dimension);
    String reply = program.ask(Json.line(request), longest);
    Set<String> missing = new TreeSet<>(due);
    String field = "";
    try (JsonParser parser = JsonVector.JSON.createParser(reply)) {
      boolean object = parser.nextToken() == JsonToken.START_OBJECT;
      while (object && parser.nextToken() == JsonToken.FIELD_NAME) {
        field = parser.currentName();
        parser.nextToken();
        if (!missing.remove(field)) {
          parser.skipChildren();
        } else if (field.equals("query")) {
          query = JsonVector.read(parser, dimension).entries();
        } else {
          iterate = JsonVector.read(parser, dimension).entries();
        }
      }
      if (!missing.isEmpty() || parser.nextToken() != null) {
        throw notAReply(reply, due);
      }
    } catch (IOException e) {
      throw notAReply(reply, due);
    } catch (BadInput e) {
      throw e;
    } catch (IllegalArgumentException e) {
      throw program.failure("gave a reply whose \"" + field + "\" " + e.getMessage());
    }
  }

  private BadInput notAReply(String reply, List<String> due) {
    return program.failure(
        "printed "
            + BadInput.quote(reply.strip())
            + " where one JSON object with "
            + String.join(" and ", due)
            + " is due; send all else to standard error");
  }

  @Override
  public double @Primal [] query() {
    return query;
  }

  @Override
  public double @Primal [] iterate() {
    return iterate;
  }
}
