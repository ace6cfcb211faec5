package dev.tailbound.proofs.internal.validate;

import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.campaign.Campaign;
import dev.tailbound.proofs.internal.campaign.Distribution;
import dev.tailbound.proofs.internal.claim.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hipparchus.random.HaltonSequenceGenerator;

/**
 * Algorithms 1 and 2 beside SGD, clipped SGD and Adam, at equal tuning effort.
 *
 * <p>Each method tries the same points of a Halton sequence over log η, log α and log τ, on the
 * same pilot trials. The point with the smallest (1 − δ)-quantile of the final gap is then run on
 * fresh trials. The gap decides, because a run thrown onto a plateau has a small gradient too.
 */
public record Comparison(long steps, List<Entry> entries) {
  public static final int CANDIDATES = 32;
  public static final int PILOT_TRIALS = 20;

  private static final List<String> RIVALS = List.of("nsgd", "nigt", "sgd", "clipped-sgd", "adam");

  /** One method's settings, and how its runs ended. */
  public record Entry(String method, boolean tuned, Study.Outcome outcome) {
    public String label() {
      return tuned ? method : method + " as planned";
    }

    public Distribution gaps() {
      return outcome.summary().get(RivalExperiment.GAP);
    }

    public Distribution gradients() {
      return outcome.summary().get(RivalExperiment.GRADIENT);
    }

    /** Returns eta, alpha or tau, which is ∞ for a method that does not clip. */
    public double setting(String name) {
      return outcome.campaign().real(name, Double.POSITIVE_INFINITY);
    }
  }

  /** Compares runs of so many steps on the problem of the main campaign. */
  public static Comparison run(Study study, Study.Outcome main, long steps) {
    Campaign shorter = main.campaign().with("steps", steps).with("marks", 0);
    Campaign base = shorter.without("alpha", "eta", "b", "s");
    long trials = main.summary().trials();
    List<Entry> entries = new ArrayList<>();
    for (String rival : RIVALS) {
      Campaign best = tune(study, base.with("rival", rival));
      entries.add(new Entry(rival, true, study.run("comparing " + rival, best, trials)));
    }
    String method = base.word("method");
    if (RIVALS.contains(method)) {
      Map<String, Double> planned = Experiments.of(base, study.problem()).settings();
      Campaign untuned = base.with("rival", method);
      for (String name : List.of("eta", "alpha", "tau")) {
        untuned = untuned.with(name, planned.getOrDefault(name, Double.NaN));
      }
      entries.add(new Entry(method, false, study.run("comparing the plan", untuned, trials)));
    }
    return new Comparison(steps, entries);
  }

  private static Campaign tune(Study study, Campaign rival) {
    long pilotSeed = Seeds.derive(rival.count("seed"), -1);
    HaltonSequenceGenerator points = new HaltonSequenceGenerator(3);
    Campaign best = rival;
    double smallest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < CANDIDATES; i++) {
      Campaign candidate = candidate(rival, study.problem(), points.nextVector());
      String label = "tuning " + rival.word("rival") + ", " + (i + 1) + " of " + CANDIDATES;
      Study.Outcome pilot = study.run(label, candidate.with("seed", pilotSeed), PILOT_TRIALS);
      double score = pilot.summary().get(RivalExperiment.GAP).quantile(1 - rival.real("delta"));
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
  private static Campaign candidate(Campaign rival, Problem problem, double[] point) {
    Objective objective = problem.objective();
    double g = Hypotheses.startingGradient(problem);
    if (g == 0) {
      throw new IllegalArgumentException("a comparison needs a start whose gradient is not zero");
    }
    double distance = (objective.value(problem.start()) - objective.infimum()) / g;
    double length = distance * StrictMath.pow(rival.real("steps"), point[0] - 1);
    String name = rival.word("rival");
    double eta =
        switch (name) {
          case "sgd", "clipped-sgd" -> length / g;
          // Adam moves every coordinate by about η.
          case "adam" -> length / Math.sqrt(objective.dimension());
          default -> length;
        };
    Campaign candidate = rival.with("eta", eta).with("alpha", StrictMath.pow(1e-3, point[1]));
    return name.equals("sgd") || name.equals("adam")
        ? candidate
        : candidate.with("tau", g / 10 * StrictMath.pow(1e3, point[2]));
  }
}
