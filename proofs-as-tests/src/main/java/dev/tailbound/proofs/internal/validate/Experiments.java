package dev.tailbound.proofs.internal.validate;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.campaign.Campaign;
import dev.tailbound.proofs.internal.campaign.Experiment;
import java.util.Optional;

/**
 * Rebuilds an experiment from its campaign, which is all that another machine needs.
 *
 * <p>Every campaign has method, steps, moment, delta, seed, marks, kernel and problem. The fields
 * of a built-in problem are listed in {@link BuiltInProblems}, and a method may read more of its
 * own.
 */
public final class Experiments {
  private static final int MOST_MARKS = 1000;

  private Experiments() {}

  /** Returns the fields that have a default whatever the problem. */
  public static Campaign defaults(Kernel kernel) {
    return Campaign.empty()
        .with("method", "nsgd")
        .with("delta", 0.05)
        .with("seed", 1)
        .with("marks", 49)
        .with("kernel", kernel.name());
  }

  /** Builds a campaign on a built-in problem. */
  public static Experiment of(Campaign campaign) {
    return of(campaign, BuiltInProblems.of(campaign));
  }

  public static Experiment of(Campaign campaign, Problem problem) {
    Require.atLeast("the number of steps", campaign.count("steps"), 1);
    long marks = campaign.count("marks");
    Require.that(marks >= 0 && marks <= MOST_MARKS, "marks", (double) marks, "from 0 to 1000");
    if (campaign.has("rival")) {
      return new RivalExperiment(campaign, problem);
    }
    String method = campaign.word("method");
    Optional<ConvexMethod> convex = ConvexMethod.named(method);
    if (convex.isPresent()) {
      return new ConvexExperiment(convex.get(), campaign, problem);
    }
    if (campaign.has("radius")) {
      throw new IllegalArgumentException(
          "a radius is for " + ConvexMethod.NAMES + "; leave it out");
    }
    return switch (method) {
      case "nsgd" -> TheoremExperiment.of(Method.NSGD, campaign, problem);
      case "nigt" -> TheoremExperiment.of(Method.NIGT, campaign, problem);
      default ->
          throw new IllegalArgumentException(
              "no bound is known for the method '"
                  + method
                  + "'; choose nsgd, nigt, "
                  + ConvexMethod.NAMES);
    };
  }
}
