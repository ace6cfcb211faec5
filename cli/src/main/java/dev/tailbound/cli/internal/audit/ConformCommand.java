package dev.tailbound.cli.internal.audit;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.OutputFile;
import dev.tailbound.cli.internal.shared.report.JunitXml;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.shared.conform.Conformance;
import dev.tailbound.proofs.internal.shared.conform.Profile;
import dev.tailbound.proofs.internal.shared.conform.Script;
import dev.tailbound.proofs.internal.shared.method.Geometry;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.replay.ConversionParts;
import dev.tailbound.proofs.internal.shared.replay.FloatFormat;
import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code conform} command. */
@Command(
    name = "conform",
    description =
        "Play generated cases against a running optimiser in any language, and name any mistake.")
public final class ConformCommand implements Callable<Integer> {
  private static final int MOST_ENTRIES = 100_000;

  @Parameters(
      paramLabel = "COMMAND",
      arity = "1..*",
      description = "After --, the program and its arguments. No shell reads them.")
  private List<String> command = new ArrayList<>();

  @Option(names = "--cases", paramLabel = "N", description = "Cases to play (default: 200).")
  private int cases = 200;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The longest wait for one reply (default: 60).")
  private double timeout = 60;

  @Option(
      names = "--scale-limit",
      paramLabel = "X",
      description = "Scale gradients by no more than X, up or down.")
  private double scaleLimit = Double.POSITIVE_INFINITY;

  @Option(
      names = "--junit",
      paramLabel = "FILE.xml",
      description = "Also write one JUnit test case a family of cases.")
  private @Nullable Path junit;

  @Mixin private RecipeOptions claimed = new RecipeOptions();
  @Mixin private CommonOptions common = new CommonOptions();

  @Override
  public Integer call() {
    Require.atLeast("--cases", cases, 1);
    Require.positive("--timeout", timeout);
    Path xml = junit;
    if (xml != null) {
      OutputFile.requireOurs(xml, "--junit", JunitXml.START);
    }
    Kernel kernel = common.kernel();
    Profile profile = profile();
    boolean matrices = profile.geometry().hasMatrixNorm();
    Conformance conformance;
    try (ChildProcess program = new ChildProcess(command, timeout)) {
      conformance =
          new Conformance(
              profile, script -> RemoteOptimizer.start(program, script, matrices), common.seed());
      conformance.run(cases);
      program.finish();
    }
    ConformFindings findings = new ConformFindings(conformance, matrices);
    if (xml != null) {
      OutputFile.write(xml, JunitXml.of("conform", common.seed(), kernel, findings.testCases()));
    }
    AuditReport report = findings.report(claimed.format());
    report.document().put("seed", common.seed());
    return report.print(common);
  }

  private Profile profile() {
    NamedMethod method = claimed.method();
    for (String option :
        List.of("--steps", "--warm-up", "--burn-in", "--decay", "--cosine", "--decay-after")) {
      if (claimed.given(option)) {
        throw new BadInput(
            "conform plays short runs at one rate, so it does not use "
                + option
                + "; leave it out");
      }
    }
    Geometry geometry = claimed.optimiser.geometry();
    long size = geometry.size().orElse(0);
    Require.that(size <= MOST_ENTRIES, "the sum of --blocks", (double) size, "at most 100,000");
    Require.that(scaleLimit >= 1, "--scale-limit", scaleLimit, "at least 1");
    List<MatrixShape> blocks = size > 0 ? geometry.shapes(size) : List.<MatrixShape>of();
    FloatFormat format = claimed.format();
    Function<List<MatrixShape>, Recipe> recipe =
        shapes -> claimed.recipe(claimed.settings(shapes, 1), format);

    List<MatrixShape> some =
        size > 0
            ? blocks
            : Collections.<MatrixShape>nCopies(geometry.listedBlocks(), MatrixShape.row(1));
    Recipe stated = recipe.apply(some);
    Optional<ConversionParts> conversion = stated.conversion();
    Script.Told fixed =
        conversion.isPresent()
            ? new Script.Told(conversion.get().eta(), 0, stated.get(Knob.TAU))
            : new Script.Told(
                claimed.given("--eta") ? claimed.settings(some, 1).eta() : Double.NaN,
                claimed.given("--beta", "--alpha") ? stated.get(Knob.BETA) : Double.NaN,
                claimed.given("--tau") ? stated.get(Knob.TAU) : Double.NaN);
    boolean bounded = method.isConversion() && claimed.given("--loss-bound");
    if (bounded) {
      throw new BadInput(
          "conform's gradients have no bound, which coin betting needs; audit a log of it");
    }
    return new Profile(fixed, blocks, geometry, recipe, scaleLimit);
  }
}
