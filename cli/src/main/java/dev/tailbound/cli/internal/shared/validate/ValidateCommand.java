package dev.tailbound.cli.internal.shared.validate;

import dev.tailbound.cli.internal.method.OptimiserOptions;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Exit;
import dev.tailbound.cli.internal.shared.OutputFile;
import dev.tailbound.cli.internal.shared.Progress;
import dev.tailbound.cli.internal.shared.report.ReportOption;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.CampaignStore;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.Runner;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import dev.tailbound.proofs.internal.shared.campaign.Workers;
import dev.tailbound.proofs.internal.shared.experiment.Hypotheses;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.Setting;
import dev.tailbound.proofs.internal.shared.study.Experiments;
import dev.tailbound.proofs.internal.shared.study.HorizonSweep;
import dev.tailbound.proofs.internal.shared.study.RivalComparison;
import dev.tailbound.proofs.internal.shared.study.Study;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code validate} command. */
@Command(
    name = "validate",
    description = {
      "Measure many independent runs against a theorem's bounds.",
      "Unless they are given, b and s are tuned for the bound of --constants."
    })
public final class ValidateCommand implements Callable<Integer> {
  private static final long COMPARE_STEPS = 10_000;

  /** Summaries hold trials' numbers in doubles, which count exactly up to about 9e15. */
  private static final long MOST_TRIALS = 1_000_000_000_000_000L;

  @Spec private CommandSpec command = CommandSpec.create();

  @Option(
      names = "--method",
      paramLabel = "NAME",
      completionCandidates = MethodNames.class,
      description = "${COMPLETION-CANDIDATES} (default: nsgd).")
  private String method = "nsgd";

  @Option(
      names = "--steps",
      paramLabel = "T",
      description =
          "Steps of each run (default: 1e6, or 1e5 with --data, a block norm or a convex method).")
  private @Nullable Long steps;

  @Option(names = "--trials", paramLabel = "N", description = "Runs (default: 350).")
  private long trials = 350;

  @Option(names = "--trial", paramLabel = "N", description = "Replay one run alone.")
  private @Nullable Long onlyTrial;

  @Option(names = "--delta", paramLabel = "X", description = "Chance of failure (default: 0.05).")
  private double delta = 0.05;

  @Option(names = "--radius", paramLabel = "R", description = "Radius of a convex method's ball.")
  private @Nullable Double radius;

  @Option(
      names = "--interpolation",
      paramLabel = "B",
      description = "For schedule-free (default: 0.9).")
  private @Nullable Double interpolation;

  @Option(names = "--threads", paramLabel = "N", description = "Threads (default: one a core).")
  private int threads;

  @Option(
      names = "--campaign",
      paramLabel = "FILE",
      description = "Keep finished trials in this file, and run only those that it lacks.")
  private @Nullable Path campaignFile;

  @Option(
      names = "--sweep",
      paramLabel = "T",
      arity = "0..1",
      split = ",",
      description = "Fit the rate over these horizons (default: five from T/100 to T).")
  private @Nullable List<Long> horizons;

  @Option(
      names = "--compare",
      paramLabel = "T",
      arity = "0..1",
      fallbackValue = "" + COMPARE_STEPS,
      description = "Compare with SGD, clipped SGD and Adam, over so many steps (default: 1e4).")
  private @Nullable Long compareSteps;

  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description = "Write one row a trial. Trials in the campaign file are run again for it.")
  private @Nullable Path csvFile;

  @Option(
      names = "--figures",
      paramLabel = "FOLDER",
      description = "Write each plot of the report as SVG, with its numbers as CSV.")
  private @Nullable Path figures;

  @Mixin private ProblemOptions problem = new ProblemOptions();
  @Mixin private ScheduleOptions schedule = new ScheduleOptions();
  @Mixin private ReportOption report = new ReportOption();
  @Mixin private CommonOptions common = new CommonOptions();

  private final Workers workers;

  public ValidateCommand() {
    this(Workers.thisThread(), Runner.allCores());
  }

  /** Has the trials run elsewhere, by default in so many batches at once. */
  public ValidateCommand(Workers workers, int threads) {
    this.workers = workers;
    this.threads = threads;
  }

  /** Returns the problem that the parsed options name. */
  public Problem problem() {
    return choose().problem();
  }

  private ProblemOptions.Chosen choose() {
    return problem.choose(common.kernel(), command, Experiments.method(method));
  }

  @Override
  public Integer call() throws IOException {
    OutputFile.requireApart(command, List.<Path>of());
    boolean reporting = report.wanted() && onlyTrial == null;
    Path folder = onlyTrial == null ? figures : null;
    ProblemOptions.Chosen chosen = choose();
    Campaign campaign =
        chosen
            .campaign()
            .withAll(schedule.fields(Experiments.method(method)))
            .with("delta", delta)
            .with("seed", common.seed());
    campaign = steps == null ? campaign : campaign.with("steps", steps.longValue());
    campaign = radius == null ? campaign : campaign.with("radius", radius.doubleValue());
    OptimiserOptions.allow(
        Experiments.method(method),
        Setting.INTERPOLATION,
        "--interpolation",
        interpolation != null);
    campaign =
        interpolation == null
            ? campaign
            : campaign.with("interpolation", interpolation.doubleValue());
    Findings findings =
        onlyTrial == null
            ? study(chosen, campaign, reporting || folder != null)
            : replay(chosen, campaign, onlyTrial);
    if (common.json()) {
      common.print(FindingsJson.fill(common.document(), findings));
    } else {
      FindingsText.print(common.out(), findings);
    }
    if (reporting) {
      report.write(findings.title(), common, page -> ValidateReport.fill(page, findings));
    }
    if (folder != null) {
      ValidateReport.figures(findings, new FigureFolder(folder)::write);
    }
    return findings.contradicts() ? Exit.CONTRADICTED : Exit.DONE;
  }

  /** A report has every plot, so it brings a sweep and a comparison where they can be run. */
  private Findings study(ProblemOptions.Chosen chosen, Campaign campaign, boolean reporting)
      throws IOException {
    // Whatever can be refused is refused before the first trial, and before a file is made.
    Experiment experiment = Experiments.of(campaign, chosen.problem());
    Require.atLeast("--trials", trials, 1);
    if (trials > MOST_TRIALS) {
      throw new BadInput("--trials must be at most 1e15, but is " + trials);
    }
    long rivalSteps = 0;
    if (compareSteps != null) {
      rivalSteps = Require.atLeast("--compare", compareSteps, 1);
    } else if (reporting && Hypotheses.startingGradient(chosen.problem()) > 0) {
      rivalSteps = Math.min(COMPARE_STEPS, campaign.count("steps"));
    }
    List<Campaign> swept =
        horizons != null
            ? HorizonSweep.campaigns(campaign, chosen.problem(), horizons)
            : reporting ? sweepIfPossible(chosen, campaign) : List.<Campaign>of();
    Path rows = csvFile;
    if (rows != null) {
      OutputFile.requireOurs(rows, "--csv", TrialsCsv.START);
    }
    if (figures != null) {
      OutputFile.requireApart(
          command, new FigureFolder(figures).prepare(ValidateReport.figureNames(experiment)));
    }
    try (CampaignStore store = store();
        Progress progress = common.progress()) {
      Runner runner = new Runner(threads, store, workers);
      Study study = new Study(chosen.problem(), runner, progress::update);
      Study.Outcome main =
          rows == null
              ? study.run("validating", campaign, trials)
              : withRows(study, campaign, experiment, rows);
      double speed = runner.stepsPerSecond();
      long resumed = runner.trialsResumed();
      HorizonSweep sweep = swept.isEmpty() ? null : HorizonSweep.run(study, main, swept);
      RivalComparison rivals =
          rivalSteps == 0 ? null : RivalComparison.run(study, main, rivalSteps);
      List<String> remarks = new ArrayList<>(chosen.remarks());
      remarks.addAll(store.notes());
      return new Findings(
          chosen.description(), remarks, main, sweep, rivals, speed, resumed, report.commandLine());
    }
  }

  private Study.Outcome withRows(Study study, Campaign campaign, Experiment experiment, Path file) {
    try (TrialsCsv csv = new TrialsCsv(file, experiment.bounds())) {
      Study.Listener flushing =
          (label, done, total) -> {
            csv.flush();
            study.listener().update(label, done, total);
          };
      return new Study(study.problem(), study.runner(), flushing)
          .run("validating", campaign, experiment, trials, csv);
    }
  }

  private static List<Campaign> sweepIfPossible(ProblemOptions.Chosen chosen, Campaign campaign) {
    try {
      return HorizonSweep.campaigns(campaign, chosen.problem(), List.of());
    } catch (IllegalArgumentException tooShortForItsSettings) {
      return List.of();
    }
  }

  /** Runs one trial. The options about the whole campaign may stay on the line, and do nothing. */
  private Findings replay(ProblemOptions.Chosen chosen, Campaign campaign, long number) {
    Require.atLeast("--trial", number, 1);
    Experiment experiment = Experiments.of(campaign, chosen.problem());
    Summary summary = Runner.replay(experiment, common.seed(), number, null);
    return new Findings(
        chosen.description() + "; trial " + number + " alone",
        chosen.remarks(),
        new Study.Outcome(campaign, experiment, summary),
        null,
        null,
        Double.NaN,
        0,
        report.commandLine());
  }

  /** The names, in the form that picocli lists in its help. */
  static final class MethodNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return NamedMethod.names(NamedMethod::hasBound).iterator();
    }
  }

  private CampaignStore store() {
    Path file = campaignFile;
    if (file == null) {
      return CampaignStore.inMemory();
    }
    try {
      return CampaignStore.open(file);
    } catch (CampaignStore.InUse e) {
      throw new BadInput(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw BadInput.of(file, e.getCause() instanceof IOException cause ? cause : e);
    }
  }
}
