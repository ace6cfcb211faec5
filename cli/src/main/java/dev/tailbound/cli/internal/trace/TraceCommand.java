package dev.tailbound.cli.internal.trace;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.data.VectorFile;
import dev.tailbound.cli.internal.method.MethodDefaults;
import dev.tailbound.cli.internal.method.OptimiserOptions;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Exit;
import dev.tailbound.cli.internal.shared.Json;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Run;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.qual.Dual;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Feeds given gradients to an optimiser, and prints its state after each. */
@Command(
    name = "trace",
    description = "Feed gradients from a file to an optimiser, and print each step as JSON Lines.")
public final class TraceCommand implements Callable<Integer> {
  private static final int STEPS_PER_FLUSH = 256;

  @Option(
      names = "--start",
      paramLabel = "X",
      split = ",",
      required = true,
      description = "The starting point.")
  private double[] start = {};

  @Option(
      names = "--gradients",
      paramLabel = "FILE",
      required = true,
      description = "One gradient to a row: comma-separated numbers, no header.")
  private Path file = Path.of("");

  @Mixin private OptimiserOptions optimiser = new OptimiserOptions();
  @Mixin private CommonOptions common = new CommonOptions();

  @Override
  public Integer call() {
    trace(optimiser.space(common.kernel()));
    return Exit.DONE;
  }

  private <V> void trace(Space<V> space) {
    NamedMethod method = optimiser.method();
    long most = optimiser.steps().orElse(Long.MAX_VALUE);
    List<double[]> gradients = VectorFile.read(file, start.length, most, space);
    long horizon = optimiser.steps().orElse(gradients.size());
    Run<V> run =
        optimiser
            .settings(start.length, horizon, MethodDefaults.plain(method))
            .algorithm(space)
            .start(space.of(start));
    for (double[] entries : gradients) {
      @Dual V gradient = space.of(entries);
      long t = run.steps() + 1;
      ObjectNode line = Json.object().put("t", t);
      put(line, "query", space.toDoubles(run.query()));
      put(line, "gradient", space.toDoubles(gradient));
      if (run instanceof ConversionRun<V> conversion) {
        put(line, "learner", space.toDoubles(conversion.learnerPoint()));
      }
      try {
        run.step(gradient);
      } catch (ArithmeticException outOfRange) {
        throw new BadInput(
            "step " + Numbers.count(t) + " overflows; lower --eta, or give a smaller --radius");
      }
      if (run instanceof MomentumRun<V> withMomentum) {
        put(line, "momentum", space.toDoubles(withMomentum.momentum()));
      }
      put(line, "iterate", space.toDoubles(run.iterate()));
      Json.printLine(common.out(), line);
      if (t % STEPS_PER_FLUSH == 0 && common.out().checkError()) {
        return;
      }
    }
  }

  private static void put(ObjectNode line, String field, double[] vector) {
    for (double entry : vector) {
      if (!Double.isFinite(entry)) {
        String step = Numbers.count(line.path("t").asLong());
        throw new BadInput("the " + field + " of step " + step + " overflows; lower --eta");
      }
    }
    line.set(field, Json.array(vector));
  }
}
