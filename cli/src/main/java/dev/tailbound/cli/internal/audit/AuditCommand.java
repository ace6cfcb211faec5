package dev.tailbound.cli.internal.audit;

import dev.tailbound.cli.internal.data.StepLog;
import dev.tailbound.cli.internal.method.MethodSettings;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.internal.shared.audit.Auditor;
import dev.tailbound.proofs.internal.shared.audit.Deviation;
import dev.tailbound.proofs.internal.shared.audit.Excerpt;
import dev.tailbound.proofs.internal.shared.method.Geometry;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.replay.ConversionParts;
import dev.tailbound.proofs.internal.shared.replay.FloatFormat;
import dev.tailbound.proofs.internal.shared.replay.LoggedStep;
import dev.tailbound.proofs.internal.shared.replay.Memory;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import dev.tailbound.qual.Primal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.LongToDoubleFunction;
import java.util.stream.Collectors;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code audit} command. */
@Command(
    name = "audit",
    description = "Check the log of a run in any language, and name any mistake.")
public final class AuditCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE",
      description = "JSON Lines as trace prints them, gzipped too, or NumPy's .npz.")
  private Path file = Path.of("");

  @Option(
      names = "--start",
      paramLabel = "X",
      split = ",",
      description = "The starting point (default: the first query).")
  private double[] start = {};

  @Option(names = "--infer", description = "Fit the settings that are not given.")
  private boolean infer;

  @Mixin private RecipeOptions claimed = new RecipeOptions();
  @Mixin private CommonOptions common = new CommonOptions();

  @Override
  public Integer call() {
    NamedMethod method = claimed.method();
    common.kernel();
    if (infer && Files.exists(file) && !Files.isRegularFile(file)) {
      throw BadInput.in(file, "--infer reads a log more than once; save it to a file");
    }
    long most = claimed.optimiser.steps().orElse(Long.MAX_VALUE);
    try (LogPass pass = new LogPass(file, most)) {
      LoggedStep first = pass.first();
      boolean rateLogged = !Double.isNaN(first.rate);
      boolean fitsRate = infer && !rateLogged && !claimed.given("--eta", "--radius");
      MethodSettings chosen = claimed.settings(blocks(pass.log(), first.gradient.length), most);
      if (fitsRate || (rateLogged && method.isConversion())) {
        chosen.withLoggedRate(first.rate > 0 ? first.rate : 1);
      }
      FloatFormat format = claimed.given("--precision") ? claimed.format() : pass.guessFormat();
      Recipe recipe = claimed.recipe(chosen, format);
      LongToDoubleFunction schedule = schedule(chosen, recipe, rateLogged);
      double @Primal @Nullable [] origin = origin(chosen.dimension());
      AuditReport report = new AuditReport(format);
      if (!infer) {
        report(pass.audit(new Auditor(recipe, origin), schedule), pass.log(), report);
        return report.print(common);
      }
      Excerpt opening =
          new Excerpt(recipe, Memory.atStart(chosen.dimension(), origin), pass.opening(schedule));
      List<StepLog> logs = new ArrayList<>();
      Function<Recipe, Auditor> audit =
          fitted -> {
            try (LogPass again = new LogPass(file, most)) {
              logs.add(0, again.log());
              return again.audit(new Auditor(fitted, origin), schedule);
            }
          };
      InferredSettings inferred = new InferredSettings(claimed, recipe, fitsRate, audit);
      Auditor auditor = inferred.run(opening);
      report(auditor, logs.get(0), report);
      inferred.report(auditor.recipe(), report);
      return report.print(common);
    }
  }

  private List<MatrixShape> blocks(StepLog log, int dimension) {
    Geometry geometry = claimed.optimiser.geometry();
    if (geometry.size().isPresent()) {
      return geometry.shapes(dimension);
    }
    if (geometry.hasMatrixNorm() && log.tensors().stream().allMatch(shape -> shape.rows() == 1)) {
      throw BadInput.in(
          file,
          "its arrays are flat, so the matrices' shapes are unknown; give --blocks, as in --blocks 5x3,2x5");
    }
    return log.tensors();
  }

  /** Returns the rates of the steps whose own are not logged. */
  private LongToDoubleFunction schedule(MethodSettings chosen, Recipe recipe, boolean rateLogged) {
    Optional<ConversionParts> conversion = recipe.conversion();
    if (conversion.isPresent()) {
      double eta = conversion.get().eta();
      return t -> eta;
    }
    if (rateLogged && !claimed.given("--eta")) {
      return t -> {
        throw BadInput.in(
            file, "step " + t + " has no \"lr\"; log it at every step, or give --eta");
      };
    }
    for (String decay : List.of("--decay", "--cosine")) {
      if (claimed.given(decay) && !claimed.given("--steps") && !rateLogged) {
        throw new BadInput(decay + " depends on the length of the run; give it with --steps");
      }
    }
    return chosen.schedule()::rate;
  }

  private double @Primal @Nullable [] origin(int dimension) {
    if (start.length > 0 && start.length != dimension) {
      throw new BadInput(
          "--start has "
              + start.length
              + " entries and the log's vectors have "
              + dimension
              + "; correct it, or leave it out");
    }
    return start.length > 0 ? Space.doubles().of(start) : null;
  }

  private static void report(Auditor auditor, StepLog log, AuditReport report) {
    long offset = log.firstStep() - 1;
    Optional<Deviation> found = auditor.deviation(List.of(), offset);
    if (found.isPresent()) {
      report.deviates(found.get());
    } else {
      report.conforms(auditor.steps(), auditor.sharpSteps(), auditor.reach());
    }
    report.document().put("skippedSteps", auditor.skippedSteps());
    if (auditor.skippedSteps() > 0) {
      String numbers =
          auditor.firstSkipped().stream()
              .limit(5)
              .<String>map(t -> String.valueOf(t + offset))
              .collect(Collectors.joining(", "));
      report.line(
          "not finite",
          "the gradient holds NaN or an infinity at "
              + Numbers.count(auditor.skippedSteps(), "step")
              + " ("
              + numbers
              + (auditor.skippedSteps() > 5 ? ", …" : "")
              + "), which must leave the iterate as it is");
    }
    if (log.cutOffLine() > 0) {
      report.document().put("cutOffLine", log.cutOffLine());
      report.line(
          "cut off",
          "the log ends in the middle of line "
              + log.cutOffLine()
              + ", and is audited up to there");
    }
  }
}
