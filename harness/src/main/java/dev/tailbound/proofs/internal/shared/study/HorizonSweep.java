package dev.tailbound.proofs.internal.shared.study;

import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.RateFit;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.Judgement;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/**
 * One campaign at several horizons, and the rate at which its main quantity falls.
 *
 * @param outcomes by increasing horizon
 */
public record HorizonSweep(List<Study.Outcome> outcomes) {
  private static final int DEFAULT_POINTS = 5;

  /**
   * Returns the campaigns of a sweep, and refuses at once any that could not be run.
   *
   * @param horizons if empty, five from T/100 to T
   */
  public static List<Campaign> campaigns(Campaign main, Problem problem, List<Long> horizons) {
    TreeSet<Long> sorted = new TreeSet<>(horizons);
    for (int i = 0; horizons.isEmpty() && i < DEFAULT_POINTS; i++) {
      sorted.add(Math.max(1, Math.round(main.real("steps") / StrictMath.pow(10, i / 2.0))));
    }
    if (sorted.size() < 2) {
      throw new IllegalArgumentException("a sweep needs at least two different horizons");
    }
    Campaign fixed = Experiments.of(main, problem).forSweep(main).with("marks", 0);
    List<Campaign> campaigns = new ArrayList<>();
    for (long steps : sorted) {
      Campaign campaign = steps == main.count("steps") ? main : fixed.with("steps", steps);
      Experiments.of(campaign, problem);
      campaigns.add(campaign);
    }
    return campaigns;
  }

  /** Runs the campaigns, but for the main one, which has been run. */
  public static HorizonSweep run(Study study, Study.Outcome main, List<Campaign> campaigns) {
    List<Study.Outcome> outcomes = new ArrayList<>();
    for (Campaign campaign : campaigns) {
      String label = "sweep, T = " + campaign.count("steps");
      outcomes.add(
          campaign.equals(main.campaign())
              ? main
              : study.run(label, campaign, main.summary().trials()));
    }
    return new HorizonSweep(outcomes);
  }

  public double[] steps() {
    double[] steps = new double[outcomes.size()];
    for (int i = 0; i < steps.length; i++) {
      steps[i] = (double) outcomes.get(i).experiment().steps();
    }
    return steps;
  }

  /** Returns the (1 − δ)-quantiles of the main quantity. */
  public double[] quantiles() {
    double[] quantiles = new double[outcomes.size()];
    for (int i = 0; i < quantiles.length; i++) {
      Judgement main = outcomes.get(i).judgements().get(0);
      quantiles[i] = main.quantile();
    }
    return quantiles;
  }

  /** Returns the bounds on the main quantity. */
  public List<Bound> bounds() {
    List<Bound> all = first().bounds();
    return all.stream().filter(bound -> bound.statistic().equals(all.get(0).statistic())).toList();
  }

  /** Returns one of those bounds at each horizon. */
  public double[] values(Bound bound) {
    int index = first().bounds().indexOf(bound);
    double[] bounds = new double[outcomes.size()];
    for (int i = 0; i < bounds.length; i++) {
      bounds[i] = outcomes.get(i).experiment().bounds().get(index).value();
    }
    return bounds;
  }

  public RateFit fit() {
    return RateFit.of(steps(), quantiles());
  }

  public RateFit fit(Bound bound) {
    return RateFit.of(steps(), values(bound));
  }

  /** Returns the rate that the theorem states. */
  public double statedRate() {
    return first().rate();
  }

  private Experiment first() {
    return outcomes.get(0).experiment();
  }
}
