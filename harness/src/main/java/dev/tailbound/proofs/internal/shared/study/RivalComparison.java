package dev.tailbound.proofs.internal.shared.study;

import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.internal.common.Seeds;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.Distribution;
import dev.tailbound.proofs.internal.shared.experiment.Hypotheses;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hipparchus.random.HaltonSequenceGenerator;

/**
 * Methods beside each other, at equal tuning effort.
 *
 * <p>Each method tries the same points of a Halton sequence over log η, log α and log τ, on the
 * same pilot trials. The point with the smallest (1 − δ)-quantile of the final gap is then run on
 * fresh trials. The gap decides, because a run thrown onto a plateau has a small gradient too.
 */
public record RivalComparison(long steps, List<Entry> entries) {
  public static final int CANDIDATES = 32;
  public static final int PILOT_TRIALS = 20;

  /** One method's settings, and how its runs ended. */
  public record Entry(String method, boolean tuned, Study.Outcome outcome) {
    public String label() {
      return tuned ? method : method + " as planned";
    }

    public Distribution gaps() {
      return outcome.summary().get(Statistic.FINAL_GAP.name());
    }

    public Distribution gradients() {
      return outcome.summary().get(Statistic.FINAL_GRADIENT.name());
    }

    /** Returns eta, alpha or tau, which is ∞ for a method that does not clip. */
    public double setting(String name) {
      return outcome.campaign().real(name, Double.POSITIVE_INFINITY);
    }
  }

  /** Compares runs of so many steps on the problem of the main campaign. */
  public static RivalComparison run(Study study, Study.Outcome main, long steps) {
    Campaign shorter = main.campaign().with("steps", steps).with("marks", 0);
    Campaign base = shorter.without("alpha", "eta", "b", "s");
    long trials = main.summary().trials();
    List<Entry> entries = new ArrayList<>();
    for (Rival rival : Rival.usual(study.problem())) {
      entries.add(tuned(study, base, rival, trials));
    }
    String method = base.word("method");
    if (NamedMethod.named(method).filter(NamedMethod::hasTheorems).isPresent()) {
      Map<String, Double> planned = Experiments.of(base, study.problem()).settings();
      Campaign untuned = base.with("rival", method);
      for (String name : List.of("eta", "alpha", "tau")) {
        untuned = untuned.with(name, planned.getOrDefault(name, Double.NaN));
      }
      entries.add(new Entry(method, false, study.run("comparing the plan", untuned, trials)));
    }
    return new RivalComparison(steps, entries);
  }

  /** Tunes one method and runs it. The campaign gives steps, delta and seed. */
  public static Entry tuned(Study study, Campaign base, Rival rival, long trials) {
    Campaign best = tune(study, base.with("rival", rival.name()), rival);
    return new Entry(
        rival.name(),
        true,
        study.run(
            "comparing " + rival.name(),
            best,
            rival.experiment(best, study.problem()),
            trials,
            null));
  }

  private static Campaign tune(Study study, Campaign base, Rival rival) {
    long pilotSeed = Seeds.derive(base.count("seed"), -1);
    HaltonSequenceGenerator points = new HaltonSequenceGenerator(3);
    Campaign best = base;
    double smallest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < CANDIDATES; i++) {
      Campaign candidate = candidate(base, rival, study.problem(), points.nextVector());
      String label = "tuning " + rival.name() + ", " + (i + 1) + " of " + CANDIDATES;
      Study.Outcome pilot =
          study.run(
              label,
              candidate.with("seed", pilotSeed),
              rival.experiment(candidate, study.problem()),
              PILOT_TRIALS,
              null);
      double score =
          pilot.summary().get(Statistic.FINAL_GAP.name()).quantile(1 - base.real("delta"));
      if (i == 0 || score < smallest) {
        smallest = score;
        best = candidate;
      }
    }
    return best;
  }

  /**
   * With g = ‖∇F(w_1)‖, the distance Δ/g sets the scale. A step at the start covers from 1/T of it
   * to all of it; α is from 1e-3 to 1, and τ from g/10 to 100g.
   */
  private static Campaign candidate(Campaign base, Rival rival, Problem problem, double[] point) {
    Objective objective = problem.objective();
    double g = Hypotheses.startingGradient(problem);
    if (g == 0) {
      throw new IllegalArgumentException("a comparison needs a start whose gradient is not zero");
    }
    double distance = (objective.value(problem.start()) - objective.infimum()) / g;
    Require.positive("the starting gap over the starting gradient", distance);
    double length = distance * StrictMath.pow(base.real("steps"), point[0] - 1);

    double eta =
        switch (rival.family()) {
          case GRADIENT -> length / g;

          case PER_COORDINATE -> length / Math.sqrt(objective.dimension());
          default -> length;
        };
    Campaign candidate = base.with("eta", eta).with("alpha", StrictMath.pow(1e-3, point[1]));
    return !rival.clips()
        ? candidate
        : candidate.with("tau", g / 10 * StrictMath.pow(1e3, point[2]));
  }
}
