package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Exit;
import dev.tailbound.core.internal.common.Require;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The experiment of Section 4 and Appendix D of Cutkosky and Mehta (2021). */
@Command(
    name = "integrations/burn-in/run",
    description = "Compares warm-up with burn-in on a masked language model. Repeat it to resume.",
    footer = "For Muon under heavy tails, see integrations/burn-in/run muon --help.",
    sortOptions = false,
    abbreviateSynopsis = true,
    showDefaultValues = true,
    usageHelpWidth = 100)
final class BurnInCommand implements Callable<Integer> {
  @Option(names = "--out", paramLabel = "FOLDER", description = "Where results and figures go.")
  private Path folder = Path.of("burn-in-results");

  @Option(
      names = "--sizes",
      paramLabel = "LAYERSxWIDTHxHEADS",
      split = ",",
      description = "The models; BERT-Base is 12x768x12, and BERT-Large 24x1024x16.")
  private String[] sizes = {"2x64x4", "4x64x4"};

  @Option(
      names = "--nsgd-rates",
      paramLabel = "X",
      split = ",",
      description = "Algorithm 1's grid.")
  private double[] nsgdRates = {0.1, 0.2, 0.4, 0.8};

  @Option(names = "--lamb-rates", paramLabel = "X", split = ",", description = "LAMB's grid.")
  private double[] lambRates = {0.0025, 0.005, 0.01, 0.02};

  @Option(
      names = "--burn-ins",
      paramLabel = "PERCENT",
      split = ",",
      description = "Which lengths of burn-in to run, in hundredths of the warm-up.")
  private int[] burnIns = {0, 8, 16, 32, 64, 100};

  @Option(
      names = "--search",
      description = "Only try each size and rate with and without warm-up, to find a collapse.")
  private boolean search;

  @Mixin private ExperimentOptions options = new ExperimentOptions();
  @Mixin private CommonOptions common = new CommonOptions();

  @Override
  public Integer call() throws IOException {
    Grid grid = grid();
    Lab lab = options.lab(common.kernel());
    Results results = Results.open(folder, lab.text().fingerprint(), lab.design());
    if (search) {
      search(grid, lab, results);
    } else {
      compare(grid, lab, results);
    }
    return Exit.DONE;
  }

  private void search(Grid grid, Lab lab, Results results) throws IOException {
    if (options.trains()) {
      List<Cell> cells = CollapseSearch.cells(grid);
      new Worklist(lab, results, common, cells.size()).train(cells);
    }
    CollapseSearch.of(grid, results, Collapse.on(lab.text())).print(common);
  }

  private void compare(Grid grid, Lab lab, Results results) throws IOException {
    if (options.trains()) {
      new BurnInExperiment(grid, lab.design(), results)
          .complete(new Worklist(lab, results, common, grid.runs() + grid.probes()));
    }
    GridSummary summary =
        new GridSummary(grid, Outcomes.of(grid, results), Collapse.on(lab.text()));
    Report report = new Report(folder, options.page("Warm-up and burn-in", lab), summary);
    BurnInFigures.addTo(report, summary.outcomes(), lab.design());
    report.publish(common);
  }

  private Grid grid() {
    Set<Size> models = new LinkedHashSet<>();
    for (String size : sizes) {
      models.add(Size.parse(size));
    }
    Require.atLeast("the number of --sizes", models.size(), 1);
    return new Grid(
        new ArrayList<>(models),
        ExperimentOptions.rates("--nsgd-rates", nsgdRates),
        ExperimentOptions.rates("--lamb-rates", lambRates),
        Opening.withBurnIns(burnIns),
        common.seed(),
        options.seeds());
  }
}
