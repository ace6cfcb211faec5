package dev.tailbound.proofs.internal.shared.study;

import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.experiment.ConvexExperiment;
import dev.tailbound.proofs.internal.shared.experiment.Hypotheses;
import dev.tailbound.proofs.internal.shared.experiment.TheoremExperiment;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;

/**
 * Rebuilds an experiment from its campaign, which is all that another machine needs.
 *
 * <p>Every campaign has method, steps, moment, delta, seed, marks, kernel and problem. The fields
 * of a built-in problem are listed in {@link BuiltInProblems}, and a method may read more of its
 * own.
 */
public final class Experiments {
  private static final int MOST_MARKS = 1000;

  /** The rival that is the campaign's own plan. */
  static final String PLANNED = "planned";

  private Experiments() {}

  /** Returns the fields that have a default whatever the problem. */
  public static Campaign defaults(Kernel kernel) {
    return Campaign.empty()
        .with("method", "nsgd")
        .with("delta", 0.05)
        .with("seed", 1)
        .with("marks", 49)
        .with(kernel);
  }

  /** Builds a campaign on a built-in problem. */
  public static Experiment of(Campaign campaign) {
    return of(campaign, BuiltInProblems.of(campaign));
  }

  public static Experiment of(Campaign campaign, Problem problem) {
    Require.atLeast("the number of steps", campaign.count("steps"), 1);
    long marks = campaign.count("marks");
    Require.that(marks >= 0 && marks <= MOST_MARKS, "marks", (double) marks, "from 0 to 1000");
    if (campaign.has("rival") && campaign.word("rival").equals(PLANNED)) {
      Plan plan = TheoremExperiment.of(campaign, problem).plan();
      return Rival.measured(problem, Hypotheses.optimizers(problem, plan), campaign.count("steps"));
    }
    if (campaign.has("rival")) {
      return Rival.named(campaign.word("rival"), problem).experiment(campaign, problem);
    }
    NamedMethod method = method(campaign.word("method"));
    if (method.isConversion()) {
      return new ConvexExperiment(method, campaign, problem);
    }
    if (campaign.has("radius")) {
      throw new IllegalArgumentException(
          "a radius is for " + NamedMethod.listed(NamedMethod::isConversion) + "; leave it out");
    }
    return TheoremExperiment.of(campaign, problem);
  }

  /** Returns the method of this name, if a bound is known for it. */
  public static NamedMethod method(String name) {
    return NamedMethod.named(name)
        .filter(NamedMethod::hasBound)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "no bound is known for the method '"
                        + name
                        + "'; choose "
                        + NamedMethod.listed(NamedMethod::hasBound)));
  }
}
