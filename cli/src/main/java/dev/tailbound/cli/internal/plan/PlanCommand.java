package dev.tailbound.cli.internal.plan;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.method.NormOptions;
import dev.tailbound.cli.internal.method.OptimiserOptions;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Exit;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.Text;
import dev.tailbound.cli.internal.shared.validate.ScheduleOptions;
import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.experiment.TheoremExperiment;
import dev.tailbound.proofs.internal.shared.method.Geometry;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.RateShape;
import java.util.concurrent.Callable;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code plan} command. */
@Command(
    name = "plan",
    description = {
      "Give a theorem's settings and guarantee, or the steps that a target needs.",
      "G, L, rho, the gap, b and s are 1 unless given."
    })
public final class PlanCommand implements Callable<Integer> {
  @Option(
      names = "--method",
      paramLabel = "NAME",
      description = "nsgd (the default), nigt, muon, scion or lion.")
  private String method = "nsgd";

  @Option(names = "--steps", paramLabel = "T", description = "The horizon (default: 1e6).")
  private @Nullable Double steps;

  @Option(
      names = "--epsilon",
      paramLabel = "E",
      description = "Find the horizon from which the average gradient is below this.")
  private @Nullable Double epsilon;

  @Option(names = "--moment", paramLabel = "P", description = "p, in (1, 2] (default: 2).")
  private double moment = 2;

  @Option(names = "--delta", paramLabel = "X", description = "Chance of failure (default: 0.05).")
  private double delta = 0.05;

  @Option(names = "--G", paramLabel = "X", description = "Bound on the gradients' p-th moment.")
  private double momentBound = 1;

  @Option(names = "--L", paramLabel = "X", description = "Lipschitz constant of the gradient.")
  private double gradientLipschitz = 1;

  @Option(names = "--rho", paramLabel = "X", description = "That of the Hessian, for nigt.")
  private double hessianLipschitz = 1;

  @Option(names = "--gap", paramLabel = "X", description = "Bound on F(w_1) - inf F.")
  private double gap = 1;

  @Option(
      names = "--S",
      paramLabel = "X",
      description = "That of the moment in l2, under a clip there (default: G).")
  private @Nullable Double clipMomentBound;

  @Option(
      names = "--precision",
      paramLabel = "NAME",
      description = "Add the bound with rounding, in float or double.")
  private @Nullable String precision;

  @Option(
      names = "--start-norm",
      paramLabel = "X",
      description = "For that bound: the l2 norm of w_1.")
  private @Nullable Double startNorm;

  @Mixin private NormOptions norms = new NormOptions();

  @Mixin private ScheduleOptions schedule = new ScheduleOptions();

  @Mixin private CommonOptions common = new CommonOptions();

  @Override
  public Integer call() {
    NamedMethod named = method();
    Campaign fields = schedule.fields(named);
    Geometry stated = norms.geometry(named);
    Geometry geometry = new Geometry(named, stated.given().withAll(fields));
    Planner planner =
        geometry.extend(Planner.of(named.theorems().orElseThrow(), assumptions(geometry), delta));
    if (epsilon != null && new RateShape(fields).varies()) {
      throw new BadInput(
          "--epsilon finds the steps for a constant eta; give --steps with a schedule");
    }
    PlanView.Choice choice =
        new PlanView.Choice(
            planner,
            schedule.tune(),
            TheoremExperiment.aim(fields),
            fields.real("b", 1),
            fields.real("s", 1));
    PlanView view;
    if (fields.has("alpha") || fields.has("eta")) {
      if (epsilon != null) {
        throw new BadInput("--epsilon lets alpha and eta follow T; give --b and --s, or --tune");
      }
      Plan given = TheoremExperiment.plan(planner, fields.with("steps", horizon(choice)));
      view =
          new PlanView(
              named, TheoremExperiment.scheduled(given, fields), choice.asIn(given), true, null);
    } else {
      view =
          new PlanView(
              named,
              TheoremExperiment.scheduled(choice.at(horizon(choice)), fields),
              choice,
              false,
              epsilon);
    }
    // This finds every horizon, so that nothing is printed if one is out of range.
    ObjectNode document = view.json(common.document());
    RoundedView rounded = rounded(view, geometry);
    if (rounded != null) {
      rounded.fill(document.putObject("rounded"));
    }
    if (common.json()) {
      common.print(document);
    } else {
      view.print(common.out());
      if (rounded != null) {
        Text.printWrapped(common.out(), rounded.lines());
      }
    }
    return Exit.DONE;
  }

  private @Nullable RoundedView rounded(PlanView view, Geometry geometry) {
    Double size = startNorm;
    if (size == null) {
      if (precision != null) {
        throw new BadInput(
            "rounding depends on the size of the parameters; give --start-norm with --precision");
      }
      return null;
    }
    if (geometry.primalExponent().orElse(0) != 2) {
      throw new BadInput(
          "rounding is bounded only for nsgd in l2; leave out --precision and --start-norm");
    }
    Space<?> space =
        OptimiserOptions.space(precision == null ? "double" : precision, common.kernel());
    int dimension = (int) geometry.size().orElse(Integer.MAX_VALUE);
    return new RoundedView(
        view.plan().rounded(view.choice().aim(), space, dimension, size),
        view.choice().aim(),
        space,
        geometry.size().isPresent());
  }

  private double horizon(PlanView.Choice choice) {
    Double target = epsilon;
    if (target == null) {
      return steps == null ? 1e6 : steps;
    }
    if (steps != null) {
      throw new BadInput("--epsilon finds the steps; give only one of --epsilon and --steps");
    }
    double horizon = choice.horizon(Require.positive("--epsilon", target), choice.aim());
    if (Double.isInfinite(horizon)) {
      throw new BadInput(
          "--epsilon " + Numbers.format(target) + " takes more than 1e100 steps; ask for less");
    }
    return horizon;
  }

  private Assumptions assumptions(Geometry geometry) {
    Assumptions given =
        Assumptions.of(moment, momentBound, gradientLipschitz, gap)
            .withHessianLipschitz(hessianLipschitz);
    boolean sizeMatters =
        geometry.primalExponent().isEmpty()
            || (geometry.clipsInL2() && geometry.primalExponent().getAsDouble() > 2);
    if (sizeMatters && geometry.size().isEmpty()) {
      throw new BadInput(
          "in this norm the bound depends on the parameters' shapes; give them, as in --blocks 64x64,64");
    }
    long size = geometry.size().orElse(1);
    Require.that(
        size <= Integer.MAX_VALUE,
        "the number of entries in --blocks",
        (double) size,
        "at most 2^31 - 1");
    Norm<double[]> norm = geometry.norm(Space.doubles(common.kernel()), (int) size);
    Double s = clipMomentBound;
    if (s == null) {
      return geometry.clipsInL2()
          ? given.clippedInL2(norm, (int) size, momentBound)
          : given.in(norm);
    }
    if (!geometry.clipsInL2() && geometry.primalExponent().orElse(0) != 2) {
      throw new BadInput(
          "--S bounds the moment in a separate clip norm; add --clip-norm l2, or leave it out");
    }
    return given.clippedInL2(norm, (int) size, s);
  }

  private NamedMethod method() {
    return NamedMethod.named(method)
        .filter(NamedMethod::hasTheorems)
        .orElseThrow(
            () ->
                new BadInput(
                    "--method "
                        + BadInput.quote(method)
                        + " has no such theorem; choose "
                        + NamedMethod.listed(NamedMethod::hasTheorems)));
  }
}
