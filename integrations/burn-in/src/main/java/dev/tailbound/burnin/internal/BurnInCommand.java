package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.CommandFrame;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Exit;
import dev.tailbound.cli.internal.shared.report.Page;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The options of the experiment. */
@Command(
    name = "integrations/burn-in/run",
    description = "Compares warm-up with burn-in on a masked language model. Repeat it to resume.",
    sortOptions = false,
    abbreviateSynopsis = true,
    showDefaultValues = true,
    usageHelpWidth = 100)
final class BurnInCommand implements Callable<Integer> {
  private static final int MOST_SEEDS = 1000;

  @Spec private CommandSpec command = CommandSpec.create();

  @Parameters(
      paramLabel = "TEXT",
      showDefaultValue = picocli.CommandLine.Help.Visibility.NEVER,
      description = "A UTF-8 text file.")
  private Path file = Path.of("");

  @Option(names = "--out", paramLabel = "FOLDER", description = "Where results and figures go.")
  private Path folder = Path.of("burn-in-results");

  @Option(
      names = "--sizes",
      paramLabel = "LAYERSxWIDTHxHEADS",
      split = ",",
      description = "The models; BERT-Base is 12x768x12, and BERT-Large 24x1024x16.")
  private String[] sizes = {"2x64x4", "4x64x4"};

  @Option(names = "--steps", paramLabel = "T", description = "Steps of each run.")
  private long steps = 1000;

  @Option(names = "--warm-up", paramLabel = "N", description = "Steps before the decay starts.")
  private long warmUp = 100;

  @Option(names = "--batch", paramLabel = "N", description = "Sequences in a batch.")
  private int batch = 48;

  @Option(names = "--length", paramLabel = "N", description = "Characters in a sequence.")
  private int length = 7;

  @Option(names = "--beta", paramLabel = "X", description = "Momentum of both methods.")
  private double beta = 0.9;

  @Option(names = "--tau", paramLabel = "X", description = "Clip level of Algorithm 1.")
  private double tau = 1;

  @Option(
      names = "--nsgd-rates",
      paramLabel = "X",
      split = ",",
      description = "Algorithm 1's grid.")
  private double[] nsgdRates = {0.1, 0.2, 0.4, 0.8};

  @Option(names = "--lamb-rates", paramLabel = "X", split = ",", description = "LAMB's grid.")
  private double[] lambRates = {0.0025, 0.005, 0.01, 0.02};

  @Option(
      names = "--seeds",
      paramLabel = "N",
      description = "Runs of each opening, from --seed upwards; 0 only tunes the rates.")
  private int seeds = 3;

  @Option(names = "--draw-only", description = "Train nothing, and report on the runs so far.")
  private boolean drawOnly;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Mixin private CommonOptions common = new CommonOptions();

  @Override
  public Integer call() throws IOException {
    Design design = new Design(steps, warmUp, batch, length, beta, tau);
    Grid grid = grid();
    Space<float[]> space = Space.floats(common.kernel());
    Corpus text = Corpus.read(file, length);
    Results results = Results.open(folder, text.fingerprint(), design);
    if (!drawOnly) {
      new BurnInExperiment(new Lab(text, design, space), grid, results, common).complete();
    }
    GridSummary summary = new GridSummary(grid, Outcomes.of(grid, results));
    Report.write(folder, page(text, design), summary, design);
    if (common.json()) {
      common.print(summary.addTo(common.document()));
    } else {
      summary.print(common.out());
      common.out().println("The figures are in " + folder.resolve(Report.PAGE) + ".");
    }
    return Exit.DONE;
  }

  private Grid grid() {
    if (seeds < 0 || seeds > MOST_SEEDS) {
      throw new BadInput("--seeds is " + seeds + "; give a number from 0 to " + MOST_SEEDS);
    }
    Set<Size> models = new LinkedHashSet<>();
    for (String size : sizes) {
      models.add(Size.parse(size));
    }
    Require.atLeast("the number of --sizes", models.size(), 1);
    return new Grid(
        new ArrayList<>(models),
        rates("--nsgd-rates", nsgdRates),
        rates("--lamb-rates", lambRates),
        common.seed(),
        seeds);
  }

  private static List<Double> rates(String option, double[] given) {
    Set<Double> rates = new TreeSet<>();
    for (double rate : given) {
      rates.add(Require.positive("each of " + option, rate));
    }
    Require.atLeast("the number of " + option, rates.size(), 1);
    return new ArrayList<>(rates);
  }

  private Page page(Corpus text, Design design) {
    return new Page(
        "Warm-up and burn-in",
        command.name()
            + " "
            + String.join(" ", command.commandLine().getParseResult().originalArgs()),
        "Tailbound " + CommandFrame.version() + "; " + text.fingerprint() + "; " + design);
  }
}
