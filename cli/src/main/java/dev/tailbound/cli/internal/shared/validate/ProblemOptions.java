package dev.tailbound.cli.internal.shared.validate;

import dev.tailbound.cli.internal.data.DataFile;
import dev.tailbound.cli.internal.data.ModelOptions;
import dev.tailbound.cli.internal.method.NormOptions;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.OptionGroup;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Space;
import dev.tailbound.models.internal.shared.DataProblem;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.experiment.Fingerprints;
import dev.tailbound.proofs.internal.shared.experiment.Hypotheses;
import dev.tailbound.proofs.internal.shared.method.Geometry;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.study.BuiltInProblems;
import dev.tailbound.proofs.internal.shared.study.Experiments;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** The options that choose a built-in problem, or one made from a file. */
@OptionGroup("Problem")
final class ProblemOptions {
  private static final long STEPS_ON_DATA = 100_000;
  private static final long CONVEX_STEPS = 100_000;
  private static final long STEPS_ON_BLOCKS = 100_000;
  private static final List<String> BUILT_IN_ONLY =
      List.of("--problem", "--dimension", "--noise", "--tail-index", "--noise-scale");

  /** A problem, its fields in a campaign, and a line about it. */
  record Chosen(Problem problem, Campaign campaign, String description, List<String> remarks) {}

  @Option(
      names = "--problem",
      paramLabel = "NAME",
      description =
          BuiltInProblems.NAMES + " (default: the first, or the last for a convex method).")
  private @Nullable String problem;

  @Option(names = "--dimension", paramLabel = "N", description = "Its dimension (default: 10).")
  private @Nullable Long dimension;

  @Option(
      names = "--noise",
      paramLabel = "NAME",
      description = BuiltInProblems.NOISES + " (default: the first).")
  private @Nullable String noise;

  @Option(names = "--tail-index", paramLabel = "X", description = "Of the noise (default: 1.9).")
  private @Nullable Double tailIndex;

  @Option(
      names = "--noise-scale",
      paramLabel = "X",
      description = "Factor on additive noise (default: 1).")
  private @Nullable Double noiseScale;

  @Option(
      names = "--moment",
      paramLabel = "P",
      description = "p, in (1, 2] and below the tail index (default: 1.8, or 2 with --data).")
  private @Nullable Double moment;

  @Mixin private NormOptions norms = new NormOptions();

  @Option(
      names = "--data",
      paramLabel = "FILE",
      description = "Take a linear model on a CSV or LIBSVM file as the problem.")
  private @Nullable Path data;

  @Mixin private ModelOptions model = new ModelOptions();

  Chosen choose(Kernel kernel, CommandSpec command, NamedMethod method) {
    Path file = data;
    for (OptionSpec given : command.commandLine().getParseResult().matchedOptions()) {
      String name = given.longestName();
      if (file != null && BUILT_IN_ONLY.contains(name)) {
        throw new BadInput(name + " is for built-in problems; leave it or --data out");
      }
      if (file == null
          && CommandSpec.forAnnotatedObject(new ModelOptions()).findOption(name) != null) {
        throw new BadInput(name + " is for a data file; add --data FILE, or leave it out");
      }
    }
    Geometry geometry = norms.geometry(method);
    Campaign fields =
        Campaign.empty()
            .with("primal", 2)
            .withAll(geometry.given())
            .with("method", method.toString());
    return file == null
        ? builtIn(kernel, geometry, fields)
        : fromFile(file, kernel, geometry, fields);
  }

  private Chosen builtIn(Kernel kernel, Geometry geometry, Campaign fields) {
    Campaign campaign = BuiltInProblems.defaults(kernel).withAll(fields);
    campaign = campaign.with("dimension", geometry.size().orElse(campaign.count("dimension")));
    campaign =
        geometry.method().isConversion()
            ? campaign.with("problem", "log-cosh").with("steps", CONVEX_STEPS)
            : campaign;
    campaign =
        geometry.primalExponent().isEmpty() ? campaign.with("steps", STEPS_ON_BLOCKS) : campaign;
    campaign = problem == null ? campaign : campaign.with("problem", problem);
    campaign = noise == null ? campaign : campaign.with("noise", noise);
    campaign = dimension == null ? campaign : campaign.with("dimension", dimension.longValue());
    campaign = tailIndex == null ? campaign : campaign.with("tailIndex", tailIndex.doubleValue());
    campaign =
        noiseScale == null ? campaign : campaign.with("noiseScale", noiseScale.doubleValue());
    campaign = moment == null ? campaign : campaign.with("moment", moment.doubleValue());
    String law = campaign.word("noise");
    String description =
        campaign.word("problem")
            + " in dimension "
            + campaign.count("dimension")
            + (geometry.primalExponent().isPresent()
                ? ""
                : " ("
                    + geometry.normNames()
                    + " on "
                    + geometry.shapes(campaign.count("dimension")).stream()
                        .<String>map(MatrixShape::toString)
                        .collect(Collectors.joining(","))
                    + ")")
            + ", "
            + switch (law) {
              case "none" -> "no noise";
              case "two-point" -> "two-point noise";
              default -> law + " noise of tail index " + Numbers.format(campaign.real("tailIndex"));
            };
    return new Chosen(BuiltInProblems.of(campaign), campaign, description, List.of());
  }

  private Chosen fromFile(Path file, Kernel kernel, Geometry geometry, Campaign fields) {
    double primal =
        geometry
            .primalExponent()
            .orElseThrow(
                () ->
                    new BadInput(
                        "a linear model on --data has no matrices or blocks; choose one l_A norm, or a built-in problem"));
    double p = moment == null ? 2 : moment;
    int batch = model.batch().orElse(1);
    DataFile read = model.read(file);
    DataProblem made = new DataProblem(model.model(read), batch, primal);
    // This refuses blocks that do not add up, and a direction that an l_A norm does not have.
    geometry.norm(Space.doubles(), made.objective().dimension());
    Campaign campaign =
        Experiments.defaults(kernel)
            .with("steps", STEPS_ON_DATA)
            .with("moment", p)
            .withAll(fields)
            .with("batch", batch)
            .with(Campaign.DATA, made.hash())
            .with("loss", model.loss().toString())
            .with(
                "problem",
                Fingerprints.ofProblem(made, Hypotheses.of(made, p, geometry.clipsInL2())));
    String description =
        model.loss()
            + " loss on "
            + file
            + ", "
            + Numbers.count(read.data().rows(), "row")
            + ", batches of "
            + Numbers.count(batch);
    List<String> remarks = new ArrayList<>(read.warnings());
    if (read.rowsLeftOut() > 0) {
      remarks.add(Numbers.count(read.rowsLeftOut(), "row") + " left out for missing values.");
    }
    if (made.momentIsBounded()) {
      remarks.add(
          "G, L and rho are computed from the data and hold at every point, so the bounds are"
              + " guaranteed for this file"
              + (model.standardise() ? ", in standardised coordinates." : "."));
    }
    return new Chosen(made, campaign, description, remarks);
  }
}
