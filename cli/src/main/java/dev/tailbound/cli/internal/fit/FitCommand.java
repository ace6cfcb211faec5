package dev.tailbound.cli.internal.fit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.data.DataFile;
import dev.tailbound.cli.internal.data.ModelOptions;
import dev.tailbound.cli.internal.method.MethodDefaults;
import dev.tailbound.cli.internal.method.MethodSettings;
import dev.tailbound.cli.internal.method.OptimiserOptions;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Json;
import dev.tailbound.cli.internal.shared.Progress;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.models.internal.shared.CheckedRun;
import dev.tailbound.models.internal.shared.DenseTraining;
import dev.tailbound.models.internal.shared.FitDefaults;
import dev.tailbound.models.internal.shared.FitObjective;
import dev.tailbound.models.internal.shared.LinearModel;
import dev.tailbound.models.internal.shared.RowLoss;
import dev.tailbound.models.internal.shared.Scales;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.qual.Primal;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.OptionalLong;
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
    NamedMethod method = optimiser.method();
    double primal = optimiser.primalExponent();
    OptionalLong givenSteps = optimiser.steps();
    OptionalInt givenBatch = modelOptions.batch();

    DataFile file = modelOptions.read(path);
    LinearModel model = modelOptions.model(file);
    Scales scales = Scales.of(model);
    boolean sparse = sparse(method, model, givenBatch, primal);
    int batch = Math.min(givenBatch.orElse(FitDefaults.batch(model, sparse)), file.data().rows());
    long steps = givenSteps.orElse(FitDefaults.steps(model, batch, sparse));
    FitDefaults defaults = new FitDefaults(model, scales, batch, steps, primal);
    requireRange(space, defaults);
    MethodSettings settings =
        optimiser.settings(model.dimension(), steps, MethodDefaults.from(defaults, method));
    Algorithm<V> algorithm = settings.algorithm(space);

    FitObjective objective = new FitObjective(model, scales, primal);
    FitJob job =
        new FitJob(
            new DenseTraining(model, batch, steps, common.seed()),
            settings,
            objective,
            checkedSteps(method, model));
    FitJob.Fitted fitted;
    try (Progress progress = common.progress()) {
      LongConsumer report = t -> progress.update("fitting", t, steps);
      fitted =
          sparse
              ? job.bySparseSteps(algorithm, report)
              : job.byDenseSteps(method, algorithm, report);
    } catch (DenseTraining.Diverged e) {
      throw BadInput.in(path, e.getMessage() + "; lower --eta, or choose a method that clips");
    }

    ObjectNode shown = Json.object().put("loss", model.loss().toString());
    shown.put("intercept", modelOptions.intercept());
    shown.put("standardise", modelOptions.standardise()).put("batch", batch);
    if (sparse || stepKind != null) {
      shown.put("stepKind", sparse ? "sparse" : "dense");
    }
    shown.setAll(settings.shown());
    double @Primal [] w = fitted.w;
    return new FitReport(file, model, w, objective.gradientNorm(w), shown, fitted.claims);
  }

  private boolean sparse(NamedMethod method, LinearModel model, OptionalInt batch, double primal) {
    boolean possible = method.hasTheorems();
    String kind = stepKind;
    if (kind == null) {
      return possible && FitDefaults.sparse(model, batch, primal);
    }
    if (!kind.equals("dense") && !kind.equals("sparse")) {
      throw new BadInput(
          "--step-kind " + BadInput.quote(kind) + " is unknown; choose dense or sparse");
    }
    if (kind.equals("sparse") && !possible) {
      throw new BadInput("--step-kind sparse is for nsgd and nigt; leave it out");
    }
    return kind.equals("sparse");
  }

  private long checkedSteps(NamedMethod method, LinearModel model) {
    boolean hasClaims =
        method.hasTheorems() || (method.isConversion() && model.loss() != RowLoss.CAUCHY);
    Long given = checkedSteps;
    if (given == null) {
      return hasClaims ? CheckedRun.affordable(model) : 0;
    }
    if (!hasClaims && given != 0) {
      throw new BadInput(
          "--checked-steps is for nsgd and nigt, and for conversions on a convex loss; leave it out");
    }
    return Require.atLeast("--checked-steps", given, 0);
  }

  private void requireRange(Space<?> space, FitDefaults defaults) {
    double limit = DenseTraining.range(space);
    for (double size : new double[] {defaults.distance(), defaults.batchGradient()}) {
      if (!(size < limit && size > 1 / limit)) {
        throw BadInput.in(
            path,
            "steps or gradients would be too large or small for "
                + space.precision()
                + "s; rescale the data"
                + (space.precision().equals("float") ? ", or use --precision double" : ""));
      }
    }
  }
}
