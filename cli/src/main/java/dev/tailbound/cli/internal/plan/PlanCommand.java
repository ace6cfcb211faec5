package dev.tailbound.cli.internal.plan;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Exit;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.validate.ScheduleOptions;
import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.experiment.TheoremExperiment;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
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
  @Option(names = "--method", paramLabel = "NAME", description = "nsgd (the default) or nigt.")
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

  @Option(names = "--primal", paramLabel = "A", description = "Use the l_A norm (default: 2).")
  private double primal = 2;

  @Mixin private ScheduleOptions schedule = new ScheduleOptions();

  @Option(
      names = "--constants",
      paramLabel = "NAME",
      description = "The bound that --tune and --epsilon aim at: sharp (the default) or paper.")
  private String constants = "sharp";

  @Mixin private CommonOptions common = new CommonOptions();

  @Override
  public Integer call() {
    Assumptions assumptions =
        Assumptions.of(moment, momentBound, gradientLipschitz, gap)
            .withHessianLipschitz(hessianLipschitz)
            .in(Norm.lp(Space.doubles(common.kernel()), primal));
    Planner planner = Planner.of(method(), assumptions, delta);
    Campaign fields = schedule.fields();
    PlanView.Choice choice =
        new PlanView.Choice(
            planner, schedule.tune(), aim(), fields.real("b", 1), fields.real("s", 1));
    PlanView view;
    if (fields.has("alpha") || fields.has("eta")) {
      if (epsilon != null) {
        throw new BadInput("--epsilon lets alpha and eta follow T; give --b and --s, or --tune");
      }
      Plan given = TheoremExperiment.plan(planner, fields.with("steps", horizon(choice)));
      view = new PlanView(given, choice.asIn(given), null);
    } else {
      view = new PlanView(choice.at(horizon(choice)), choice, epsilon);
    }
    // This finds every horizon, so that nothing is printed if one is out of range.
    ObjectNode document = view.json(common.document());
    if (common.json()) {
      common.print(document);
    } else {
      view.print(common.out());
    }
    return Exit.DONE;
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

  private Method method() {
    return NamedMethod.named(method)
        .flatMap(NamedMethod::theorems)
        .orElseThrow(
            () ->
                new BadInput(
                    "--method "
                        + BadInput.quote(method)
                        + " has no such theorem; choose "
                        + NamedMethod.listed(NamedMethod::hasTheorems)));
  }

  private Constants aim() {
    return switch (constants) {
      case "sharp" -> Constants.SHARP;
      case "paper" -> Constants.PAPER;
      default ->
          throw new BadInput(
              "--constants " + BadInput.quote(constants) + " is unknown; choose sharp or paper");
    };
  }
}
