package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.CommandFrame;
import dev.tailbound.cli.internal.shared.report.Page;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The options that both experiments take. */
final class ExperimentOptions {
  private static final int MOST_SEEDS = 1000;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command = CommandSpec.create();

  @Parameters(
      paramLabel = "TEXT",
      showDefaultValue = Visibility.NEVER,
      description = "A UTF-8 text file.")
  private Path file = Path.of("");

  @Option(names = "--steps", paramLabel = "T", description = "Steps of each run.")
  private long steps = 1000;

  @Option(names = "--warm-up", paramLabel = "N", description = "Steps before the decay starts.")
  private long warmUp = 100;

  @Option(names = "--batch", paramLabel = "N", description = "Sequences in a batch.")
  private int batch = 48;

  @Option(names = "--length", paramLabel = "N", description = "Characters in a sequence.")
  private int length = 7;

  @Option(names = "--beta", paramLabel = "X", description = "Momentum of Algorithm 1 and LAMB.")
  private double beta = 0.9;

  @Option(names = "--tau", paramLabel = "X", description = "Level of every clip.")
  private double tau = 1;

  @Option(
      names = "--seeds",
      paramLabel = "N",
      description = "Repeats of each run, from --seed upwards; 0 only tunes the rates.")
  private int seeds = 3;

  @Option(names = "--draw-only", description = "Train nothing, and report on the runs so far.")
  private boolean drawOnly;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Checks the design, and reads the text. */
  Lab lab(Kernel kernel) {
    Design design = new Design(steps, warmUp, batch, length, beta, tau);
    return new Lab(Corpus.read(file, length), design, Space.floats(kernel));
  }

  int seeds() {
    if (seeds < 0 || seeds > MOST_SEEDS) {
      throw new BadInput("--seeds is " + seeds + "; give a number from 0 to " + MOST_SEEDS);
    }
    return seeds;
  }

  boolean trains() {
    return !drawOnly;
  }

  /** Starts a report that says how it was made. */
  Page page(String title, Lab lab) {
    List<String> args = command.commandLine().getParseResult().originalArgs();
    return new Page(
        title,
        command.name() + " " + String.join(" ", args),
        "Tailbound "
            + (CommandFrame.version() + "; " + lab.text().fingerprint() + "; " + lab.design()));
  }

  /** Checks an option's rates, and sorts them. */
  static List<Double> rates(String option, double[] given) {
    Set<Double> rates = new TreeSet<>();
    for (double rate : given) {
      rates.add(Require.positive("each of " + option, rate));
    }
    Require.atLeast("the number of " + option, rates.size(), 1);
    return new ArrayList<>(rates);
  }
}
