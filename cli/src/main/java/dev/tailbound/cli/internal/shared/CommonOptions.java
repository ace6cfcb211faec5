package dev.tailbound.cli.internal.shared;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.core.Kernel;
import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * What every command has: three options, and somewhere to write. A command declares {@code @Mixin
 * private CommonOptions common = new CommonOptions()}.
 */
@OptionGroup(GroupedHelp.GENERAL)
public final class CommonOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command = CommandSpec.create();

  @Option(names = "--json", order = 900, description = "Print one JSON document and nothing else.")
  private boolean json;

  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 901,
      description = "Seed of all random choices (default: 1).")
  private long seed = 1;

  @Option(
      names = "--kernel",
      paramLabel = "NAME",
      order = 902,
      description = "auto (the default), simd or scalar.")
  private String kernel = "auto";

  public boolean json() {
    return json;
  }

  public long seed() {
    return seed;
  }

  public Kernel kernel() {
    return switch (kernel) {
      case "auto" -> Kernel.auto();
      case "scalar" -> Kernel.scalar();
      case "simd" -> simd();
      default ->
          throw new BadInput(
              "--kernel " + BadInput.quote(kernel) + " is unknown; choose auto, simd or scalar");
    };
  }

  private static Kernel simd() {
    try {
      return Kernel.simd();
    } catch (IllegalStateException e) {
      throw new BadInput("--kernel simd: " + e.getMessage());
    }
  }

  public PrintWriter out() {
    return command.commandLine().getOut();
  }

  public PrintWriter err() {
    return command.commandLine().getErr();
  }

  /** Starts a JSON document with the fields "kernel" and "seed". */
  public ObjectNode document() {
    ObjectNode document = Json.object();
    document.set("kernel", Json.of(kernel()));
    return document.put("seed", seed);
  }

  public void print(JsonNode document) {
    Json.print(out(), document);
  }

  /** Java cannot tell whether standard error is a terminal, so the launcher says. */
  public Progress progress() {
    return new Progress(err(), Boolean.getBoolean("tailbound.terminal"));
  }
}
