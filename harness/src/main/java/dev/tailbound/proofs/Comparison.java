package dev.tailbound.proofs;

import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.CampaignStore;
import dev.tailbound.proofs.internal.shared.campaign.Runner;
import dev.tailbound.proofs.internal.shared.method.MethodFamily;
import dev.tailbound.proofs.internal.shared.study.Rival;
import dev.tailbound.proofs.internal.shared.study.RivalComparison;
import dev.tailbound.proofs.internal.shared.study.Study;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Your optimisers beside Algorithms 1 and 2, SGD, clipped SGD and Adam, at equal tuning effort.
 * Immutable.
 *
 * <p>Each method tries the same 32 settings on the same 20 pilot trials. The one with the smallest
 * 95% quantile of the final gap is then run on fresh trials.
 */
public final class Comparison {
  private static final long USUAL_TRIALS = 350;
  private static final double DELTA = 0.05;

  /** One method's best setting, and how its runs ended. A run that diverged counts as ∞. */
  public static final class Outcome {
    private final RivalComparison.Entry entry;

    private Outcome(RivalComparison.Entry entry) {
      this.entry = entry;
    }

    /** Returns η, α and τ, which is ∞ for a method that does not clip. */
    public Settings settings() {
      return Settings.ofAlpha(
          Schedule.constant(entry.setting("eta")), entry.setting("alpha"), entry.setting("tau"));
    }

    /**
     * Returns a quantile of {@link Statistic#FINAL_GAP}: 0.5 for the median, and 1 for the worst.
     */
    public double finalGap(double level) {
      return entry.gaps().quantile(level);
    }

    /** Returns a quantile of {@link Statistic#FINAL_GRADIENT}. */
    public double finalGradient(double level) {
      return entry.gradients().quantile(level);
    }

    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "final gap: median %.3g, worst %.3g, with %s",
          finalGap(0.5),
          finalGap(1),
          settings());
    }
  }

  private final Problem problem;
  private final List<Rival> rivals;
  private final Campaign campaign;
  private final long trials;

  private Comparison(Problem problem, List<Rival> rivals, Campaign campaign, long trials) {
    this.problem = problem;
    this.rivals = rivals;
    this.campaign = campaign;
    this.trials = Require.atLeast("the number of trials", trials, 1);
  }

  /** Takes the shipped methods, the seed 1 and 350 trials. The objective needs a finite infimum. */
  public static Comparison of(Problem problem, long steps) {
    Require.atLeast("the number of steps", steps, 1);
    Campaign campaign = Campaign.empty().with("steps", steps).with("delta", DELTA).with("seed", 1);
    return new Comparison(problem, Rival.usual(problem), campaign, USUAL_TRIALS);
  }

  /**
   * Adds a method of your own. With g = ‖∇F(w_1)‖_* and Δ the starting gap, it is offered step
   * lengths η from Δ/(gT) to Δ/g, β from 0 to 0.999, and τ from g/10 to 100g.
   */
  public Comparison with(String name, Laws.Starter<double[]> starter) {
    if (rivals.stream().anyMatch(rival -> rival.name().equals(name))) {
      throw new IllegalArgumentException("two methods have the name " + name);
    }
    List<Rival> all = new ArrayList<>(rivals);
    all.add(
        new Rival(
            name,
            MethodFamily.NORMALISED,
            true,
            given ->
                point ->
                    starter.start(given.schedule().rate(1), given.beta(), given.tau(), point)));
    return new Comparison(problem, all, campaign, trials);
  }

  public Comparison trials(long count) {
    return new Comparison(problem, rivals, campaign, count);
  }

  public Comparison seed(long value) {
    return new Comparison(problem, rivals, campaign.with("seed", value), trials);
  }

  /** Tunes and runs each method on all cores, and returns the outcomes by its name. */
  public Map<String, Outcome> run() {
    Study study =
        new Study(
            problem,
            new Runner(Runner.allCores(), CampaignStore.inMemory()),
            (label, done, total) -> {});
    Map<String, Outcome> outcomes = new LinkedHashMap<>();
    for (Rival rival : rivals) {
      outcomes.put(
          rival.name(), new Outcome(RivalComparison.tuned(study, campaign, rival, trials)));
    }
    return outcomes;
  }
}
