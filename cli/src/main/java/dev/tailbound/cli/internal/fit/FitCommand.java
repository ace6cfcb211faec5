package dev.tailbound.cli.internal.fit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.data.DataFile;
import dev.tailbound.cli.internal.data.ModelOptions;
import dev.tailbound.cli.internal.method.MethodDefaults;
import dev.tailbound.cli.internal.method.OptimiserOptions;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Json;
import dev.tailbound.cli.internal.shared.Progress;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.models.internal.shared.CheckedRun;
import dev.tailbound.models.internal.shared.Convergence;
import dev.tailbound.models.internal.shared.DenseTraining;
import dev.tailbound.models.internal.shared.FitDefaults;
import dev.tailbound.models.internal.shared.FitObjective;
import dev.tailbound.models.internal.shared.LinearModel;
import dev.tailbound.models.internal.shared.RowLoss;
import dev.tailbound.models.internal.shared.Scales;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.qual.Primal;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.function.LongConsumer;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Fits a linear model to a file, and checks the pathwise claims on that very run. */
@Command(
    name = "fit",
    description = "Fit a linear model to a CSV or LIBSVM file, and check the lemmas on the run.")
public final class FitCommand implements Callable<Integer> {
  /** A round gains six digits or so, until the residuals are noise. */
  private static final int MOST_ROUNDS = 4;

  @Parameters(paramLabel = "FILE", description = "A CSV file with a header, or a LIBSVM file.")
  private Path path = Path.of("");

  @Mixin private ModelOptions modelOptions = new ModelOptions();
  @Mixin private OptimiserOptions optimiser = new OptimiserOptions();

  @Option(
      names = "--checked-steps",
      paramLabel = "N",
      description = "Steps on which to check the claims; 0 for none (default: up to 256).")
  private @Nullable Long checkedSteps;

  @Option(
      names = "--step-kind",
      paramLabel = "KIND",
      description = "dense or sparse, for nsgd and nigt (default: the cheaper on this data).")
  private @Nullable String stepKind;

  @Option(
      names = "--whiten",
      negatable = true,
      description =
          "Optimise on uncorrelated columns (default: where it is cheap, unless an option such as --eta is given).")
  private @Nullable Boolean whiten;

  @Mixin private CommonOptions common = new CommonOptions();

  @Override
  public Integer call() {
    FitReport report = fit(optimiser.space(common.kernel()));
    if (common.json()) {
      common.print(report.json(common.document()));
    } else {
      report.print(common.out(), common.kernel());
    }
    return report.exitCode();
  }

  private <V> FitReport fit(Space<V> space) {
    // Options that can be judged without the file come first, since it may be large.
    double primal = optimiser.geometry().primalExponent().orElse(2);
    boolean mayRestart = optimiser.steps().isEmpty() && !optimiser.fixesCoordinates();
    OptionalInt givenBatch = modelOptions.batch();

    DataFile file = modelOptions.read(path);
    LinearModel columns = modelOptions.model(file);
    LinearModel standard =
        modelOptions.standardise()
            ? columns
            : LinearModel.standardised(file.data(), columns.loss(), modelOptions.intercept());
    Optional<LinearModel> whitened = standard.whitened();
    boolean sparse = sparse(columns, givenBatch, primal);
    LinearModel model = whitens(whitened.isPresent(), sparse) ? whitened.orElseThrow() : columns;
    FitDefaults defaults = defaults(model, sparse);
    if (!inRange(space, defaults)) {
      throw outOfRange(space);
    }
    FitJob first = job(defaults, checkedSteps(optimiser.method(), model));
    FitJob.Fitted checked = run(first, space, sparse);

    Convergence.Judge judge = new Convergence.Judge(whitened.orElse(standard));
    FitJob job = first;
    double @Primal [] w = checked.w;
    Convergence convergence = judge.of(columns, model.onColumns(w));
    int rounds = 1;
    mayRestart &= modelOptions.standardise() && model.loss() != RowLoss.LOGISTIC;
    for (; mayRestart && convergence.improvable() && rounds < MOST_ROUNDS; rounds++) {
      FitDefaults finer = defaults(model.restartedAt(w), sparse);
      if (!inRange(space, finer)) {
        break;
      }
      FitJob next = job(finer, 0);
      double @Primal [] further = run(next, space, sparse).w;
      Convergence after = judge.of(columns, finer.model().onColumns(further));
      if (!(after.gap() < convergence.gap() / 2)) {
        break;
      }
      job = next;
      model = finer.model();
      w = further;
      convergence = after;
    }
    FitOutcome outcome =
        new FitOutcome(
            job.objective().gradientNorm(w),
            Space.doubles().euclideanNorm(w),
            rounds,
            whitened.isPresent() ? OptionalInt.of(whitened.get().dimension()) : OptionalInt.empty(),
            convergence,
            judge.separatingColumn());
    return new FitReport(
        file, columns, model.onColumns(w), outcome, shown(first, sparse), checked.claims);
  }

  private boolean whitens(boolean affordable, boolean sparse) {
    Boolean asked = whiten;
    if (asked == null) {
      // The two kinds of step give one fit, and sparse steps need the columns as they are.
      return affordable
          && !sparse
          && stepKind == null
          && modelOptions.standardise()
          && !optimiser.fixesCoordinates();
    }
    if (asked && !modelOptions.standardise()) {
      throw new BadInput("--whiten contradicts --no-standardise; give one of them");
    }
    if (asked && !affordable) {
      throw BadInput.in(path, "the columns are too many or too sparse for --whiten; leave it out");
    }
    return asked;
  }

  private FitDefaults defaults(LinearModel model, boolean sparse) {
    int batch =
        Math.min(
            modelOptions.batch().orElse(FitDefaults.batch(model, sparse)), model.data().rows());
    return new FitDefaults(
        model,
        Scales.of(model),
        batch,
        optimiser.steps().orElse(FitDefaults.steps(model, batch, sparse)),
        optimiser.geometry().primalExponent().orElse(2));
  }

  private FitJob job(FitDefaults defaults, long checked) {
    LinearModel model = defaults.model();
    return new FitJob(
        new DenseTraining(model, defaults.batch(), defaults.steps(), common.seed()),
        optimiser.settings(
            model.dimension(), defaults.steps(), MethodDefaults.from(defaults, optimiser.method())),
        new FitObjective(model, defaults.scales(), defaults.primalExponent()),
        checked);
  }

  private <V> FitJob.Fitted run(FitJob job, Space<V> space, boolean sparse) {
    Algorithm<V> algorithm = job.settings().algorithm(space);
    try (Progress progress = common.progress()) {
      LongConsumer report = t -> progress.update("fitting", t, job.training().steps());
      return sparse
          ? job.bySparseSteps(algorithm, report)
          : job.byDenseSteps(optimiser.method(), algorithm, report);
    } catch (DenseTraining.Diverged e) {
      throw BadInput.in(path, e.getMessage() + "; lower --eta, or choose a method that clips");
    }
  }

  private ObjectNode shown(FitJob job, boolean sparse) {
    LinearModel model = job.training().model();
    ObjectNode shown = Json.object().put("loss", model.loss().toString());
    shown.put("intercept", modelOptions.intercept()).put("standardise", modelOptions.standardise());
    shown.put("whiten", model.isWhitened()).put("batch", job.training().batch());
    if (sparse || stepKind != null) {
      shown.put("stepKind", sparse ? "sparse" : "dense");
    }
    shown.setAll(job.settings().shown());
    return shown;
  }

  private boolean sparse(LinearModel model, OptionalInt batch, double primal) {
    boolean possible = optimiser.geometry().plain();
    String kind = stepKind;
    if (kind == null) {
      return possible && !Boolean.TRUE.equals(whiten) && FitDefaults.sparse(model, batch, primal);
    }
    if (!kind.equals("dense") && !kind.equals("sparse")) {
      throw new BadInput(
          "--step-kind " + BadInput.quote(kind) + " is unknown; choose dense or sparse");
    }
    if (kind.equals("sparse") && !possible) {
      throw new BadInput(
          "--step-kind sparse is for nsgd and nigt as the paper states them; leave it out");
    }
    return kind.equals("sparse");
  }

  private long checkedSteps(NamedMethod method, LinearModel model) {
    boolean hasClaims =
        optimiser.geometry().plain() || (method.isConversion() && model.loss() != RowLoss.CAUCHY);
    Long given = checkedSteps;
    if (given == null) {
      return hasClaims ? CheckedRun.affordable(model) : 0;
    }
    if (!hasClaims && given != 0) {
      throw new BadInput(
          "--checked-steps is for nsgd and nigt as the paper states them, and for conversions on a convex loss; leave it out");
    }
    return Require.atLeast("--checked-steps", given, 0);
  }

  private static boolean inRange(Space<?> space, FitDefaults defaults) {
    double limit = DenseTraining.range(space);
    return Math.max(defaults.distance(), defaults.batchGradient()) < limit
        && Math.min(defaults.distance(), defaults.batchGradient()) > 1 / limit;
  }

  private BadInput outOfRange(Space<?> space) {
    return BadInput.in(
        path,
        "steps or gradients would be too large or small for "
            + space.precision()
            + "s; rescale the data"
            + (space.precision().equals("float") ? ", or use --precision double" : ""));
  }
}
