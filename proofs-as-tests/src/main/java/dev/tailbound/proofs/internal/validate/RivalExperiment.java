package dev.tailbound.proofs.internal.validate;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Adam;
import dev.tailbound.core.NonFiniteGradientException;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Sgd;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.campaign.Campaign;
import dev.tailbound.proofs.internal.campaign.Experiment;
import dev.tailbound.proofs.internal.campaign.Statement;
import dev.tailbound.proofs.internal.campaign.Trial;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.List;

/**
 * One method of a comparison, named by the field rival, with its alpha, eta and perhaps tau. No
 * bound applies: a trial records where the run ends, and ∞ if it diverges.
 */
final class RivalExperiment implements Experiment {
  /** F(w_{T+1}) − inf F. */
  static final String GAP = "final gap";

  static final String GRADIENT = "final gradient";

  private final Problem problem;
  private final String name;
  private final Settings settings;
  private final long steps;

  RivalExperiment(Campaign campaign, Problem problem) {
    this.problem = problem;
    this.name = campaign.word("rival");
    this.steps = campaign.count("steps");
    this.settings =
        Settings.ofAlpha(
            Schedule.constant(campaign.real("eta")),
            campaign.real("alpha"),
            campaign.real("tau", Double.POSITIVE_INFINITY));
  }

  private Optimizer<double[]> start() {
    Norm<double[]> norm = problem.objective().norm();
    double @Primal [] w = problem.start();
    return switch (name) {
      case "nsgd" -> Method.NSGD.start(norm, settings, w);
      case "nigt" -> Method.NIGT.start(norm, settings, w);
      case "sgd", "clipped-sgd" -> Sgd.clipped(norm.space(), settings).start(w);
      case "adam" ->
          Adam.of(norm.space(), settings.schedule(), settings.beta(), 0.999, 1e-8).start(w);
      default -> throw new IllegalArgumentException("the rival '" + name + "' is unknown");
    };
  }

  @Override
  public void run(Trial trial) {
    Objective objective = problem.objective();
    Problem.Oracle oracle = problem.oracle(trial.random());
    double @Dual [] gradient = new double @Dual [objective.dimension()];
    Optimizer<double[]> run = start();
    try {
      for (long t = 0; t < steps; t++) {
        oracle.sample(run.query(), gradient);
        run.step(gradient);
      }
    } catch (NonFiniteGradientException diverged) {
      trial.record(GAP, Double.POSITIVE_INFINITY);
      trial.record(GRADIENT, Double.POSITIVE_INFINITY);
      return;
    }
    objective.gradient(run.iterate(), gradient);
    trial.record(GAP, objective.value(run.iterate()) - objective.infimum());
    trial.record(GRADIENT, objective.norm().dual(gradient));
  }

  @Override
  public long steps() {
    return steps;
  }

  @Override
  public List<Statement> statements() {
    return List.of();
  }
}
