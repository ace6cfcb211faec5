package dev.tailbound.proofs.internal.shared.study;

import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.Validation;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.experiment.TrialLoop;
import dev.tailbound.proofs.internal.shared.method.MethodFamily;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.Setting;
import dev.tailbound.proofs.internal.shared.method.StepChoices;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * One method of a comparison. Its campaigns have alpha, eta and perhaps tau. No bound applies: a
 * trial records where the run ends, and ∞ if it diverges.
 */
public record Rival(
    String name,
    MethodFamily family,
    boolean clips,
    Function<Settings, Validation.OptimizerFactory> optimizers) {
  /** Returns the methods that a comparison has unless told otherwise. LAMB needs layers. */
  public static List<Rival> usual(Problem problem) {
    Objective objective = problem.objective();
    List<Rival> rivals = new ArrayList<>();
    for (NamedMethod method :
        NamedMethod.where(each -> !each.isConversion() && each.family() != MethodFamily.RELATIVE)) {
      rivals.add(
          new Rival(
              method.toString(),
              method.family(),
              method.uses(Setting.TAU),
              settings ->
                  method.create(objective.norm(), StepChoices.of(settings, objective.dimension()))
                      ::start));
    }
    return rivals;
  }

  static Rival named(String name, Problem problem) {
    for (Rival rival : usual(problem)) {
      if (rival.name.equals(name)) {
        return rival;
      }
    }
    throw new IllegalArgumentException("the rival '" + name + "' is unknown");
  }

  Experiment experiment(Campaign campaign, Problem problem) {
    Settings settings =
        Settings.ofAlpha(
            Schedule.constant(campaign.real("eta")),
            campaign.real("alpha"),
            campaign.real("tau", Double.POSITIVE_INFINITY));
    return new TrialLoop(
        problem,
        optimizers.apply(settings),
        campaign.count("steps"),
        List.of(unbounded(Statistic.FINAL_GAP), unbounded(Statistic.FINAL_GRADIENT)));
  }

  private static Bound unbounded(Statistic statistic) {
    return Bound.always(statistic.name(), statistic, Double.POSITIVE_INFINITY)
        .within(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }
}
