package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Exit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@link MuonExperiment}. */
@Command(
    name = "integrations/burn-in/run muon",
    description =
        "Compares Muon, with and without a clip, to Algorithm 1 and AdamW, on clean batches and"
            + " with rare corrupted ones. Repeat it to resume.",
    sortOptions = false,
    abbreviateSynopsis = true,
    showDefaultValues = true,
    usageHelpWidth = 100)
final class MuonCommand implements Callable<Integer> {
  private static final int MOST_SAMPLES = 100_000;

  @Option(names = "--out", paramLabel = "FOLDER", description = "Where results and figures go.")
  private Path folder = Path.of("muon-results");

  @Option(names = "--size", paramLabel = "LAYERSxWIDTHxHEADS", description = "The model.")
  private String size = "2x64x4";

  @Option(names = "--muon-rates", paramLabel = "X", split = ",", description = "Muon's grid.")
  private double[] muonRates = {0.005, 0.01, 0.02, 0.04};

  @Option(
      names = "--nsgd-rates",
      paramLabel = "X",
      split = ",",
      description = "Algorithm 1's grid.")
  private double[] nsgdRates = {0.1, 0.2, 0.4};

  @Option(names = "--adamw-rates", paramLabel = "X", split = ",", description = "AdamW's grid.")
  private double[] adamRates = {0.00025, 0.0005, 0.001, 0.002, 0.004};

  @Option(
      names = "--noise-samples",
      paramLabel = "N",
      description = "Gradients from which a tail index is measured.")
  private int noiseSamples = 4000;

  @Mixin private ExperimentOptions options = new ExperimentOptions();
  @Mixin private CommonOptions common = new CommonOptions();

  @Override
  public Integer call() throws IOException {
    if (noiseSamples < 100 || noiseSamples > MOST_SAMPLES) {
      throw new BadInput(
          "--noise-samples is " + noiseSamples + "; give a number from 100 to " + MOST_SAMPLES);
    }
    MuonExperiment experiment =
        new MuonExperiment(Size.parse(size), rates(), common.seed(), options.seeds());
    Lab lab = options.lab(common.kernel());
    Results results = Results.open(folder, lab.text().fingerprint(), lab.design());
    if (options.trains()) {
      Worklist work = new Worklist(lab, results, common, experiment.tasks());
      experiment.complete(work, results, lab.design(), noiseSamples);
    }
    MuonSummary summary = new MuonSummary(experiment.entries(results), experiment.tasks());
    Report report = new Report(folder, options.page("Muon under heavy tails", lab), summary);
    MuonFigures.addTo(report, summary.entries());
    report.publish(common);
    return Exit.DONE;
  }

  private Map<TrainingMethod, List<Double>> rates() {
    Map<TrainingMethod, List<Double>> rates = new EnumMap<>(TrainingMethod.class);
    List<Double> muon = ExperimentOptions.rates("--muon-rates", muonRates);
    List<Double> adam = ExperimentOptions.rates("--adamw-rates", adamRates);
    rates.put(TrainingMethod.MUON, muon);
    rates.put(TrainingMethod.CLIPPED_MUON, muon);
    rates.put(TrainingMethod.NSGD, ExperimentOptions.rates("--nsgd-rates", nsgdRates));
    rates.put(TrainingMethod.ADAMW, adam);
    rates.put(TrainingMethod.CLIPPED_ADAMW, adam);
    return rates;
  }
}
