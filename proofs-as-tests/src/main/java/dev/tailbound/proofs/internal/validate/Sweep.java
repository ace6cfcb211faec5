package dev.tailbound.proofs.internal.validate;

import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.campaign.Campaign;
import dev.tailbound.proofs.internal.campaign.Experiment;
import dev.tailbound.proofs.internal.campaign.Judgement;
import dev.tailbound.proofs.internal.campaign.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/**
 * One campaign at several horizons, and the rate at which its main quantity falls.
 *
 * @param outcomes by increasing horizon
 */
public record Sweep(List<Study.Outcome> outcomes) {
  private static final int DEFAULT_POINTS = 5;

  /**
   * The least-squares line log y = log(scale) − rate·log T.
   *
   * @param standardError of the rate, from the residuals; NaN for two points
   */
  public record Fit(double rate, double standardError, double scale) {
    public static Fit of(double[] steps, double[] values) {
      int n = steps.length;
      double meanX = 0;
      double meanY = 0;
      for (int i = 0; i < n; i++) {
        meanX += Math.log(steps[i]) / n;
        meanY += Math.log(values[i]) / n;
      }
      double xx = 0;
      double xy = 0;
      double yy = 0;
      for (int i = 0; i < n; i++) {
        double x = Math.log(steps[i]) - meanX;
        double y = Math.log(values[i]) - meanY;
        xx += x * x;
        xy += x * y;
        yy += y * y;
      }
      double slope = xy / xx;
      double error = n > 2 ? Math.sqrt(Math.max(0, yy - slope * xy) / (n - 2) / xx) : Double.NaN;
      return new Fit(-slope, error, Math.exp(meanY - slope * meanX));
    }

    /** Returns the line of another rate that meets this one at so many steps. */
    public Fit withRate(double other, double steps) {
      return new Fit(other, Double.NaN, at(steps) * Math.pow(steps, other));
    }

    public double at(double steps) {
      return scale * Math.pow(steps, -rate);
    }
  }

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
  public static Sweep run(Study study, Study.Outcome main, List<Campaign> campaigns) {
    List<Study.Outcome> outcomes = new ArrayList<>();
    for (Campaign campaign : campaigns) {
      String label = "sweep, T = " + campaign.count("steps");
      outcomes.add(
          campaign.equals(main.campaign())
              ? main
              : study.run(label, campaign, main.summary().trials()));
    }
    return new Sweep(outcomes);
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

  /** Returns the statements that bound the main quantity. */
  public List<Statement> statements() {
    List<Statement> all = first().statements();
    List<Statement> found = new ArrayList<>();
    for (Statement statement : all) {
      if (statement.quantity().equals(all.get(0).quantity())) {
        found.add(statement);
      }
    }
    return found;
  }

  /** Returns one of those bounds at each horizon. */
  public double[] bounds(Statement statement) {
    int index = first().statements().indexOf(statement);
    double[] bounds = new double[outcomes.size()];
    for (int i = 0; i < bounds.length; i++) {
      bounds[i] = outcomes.get(i).experiment().statements().get(index).bound();
    }
    return bounds;
  }

  public Fit fit() {
    return Fit.of(steps(), quantiles());
  }

  public Fit fit(Statement statement) {
    return Fit.of(steps(), bounds(statement));
  }

  /** Returns the rate that the theorem states. */
  public double statedRate() {
    return first().rate();
  }

  private Experiment first() {
    return outcomes.get(0).experiment();
  }
}
