package dev.tailbound.proofs.internal.theorem;

import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.claim.FailureRate;
import dev.tailbound.proofs.internal.problem.StartedProblem;
import dev.tailbound.proofs.internal.validate.TheoremExperiment;
import java.util.random.RandomGenerator;

/** The shipped optimiser, run as planned or with one thing wrong. */
enum Variant {
  AS_PLANNED("as planned"),
  STANDING_STILL("standing still"),
  ASCENT("every gradient's sign flipped"),
  NO_MOMENTUM("no momentum"),
  UNCLIPPED("no clipping");

  final String label;

  Variant(String label) {
    this.label = label;
  }

  TheoremExperiment on(Instance instance) {
    Plan plan = instance.plan();
    Settings settings =
        Settings.ofAlpha(
            Schedule.constant(this == STANDING_STILL ? 0 : plan.eta()),
            this == NO_MOMENTUM ? 1 : plan.alpha(),
            this == UNCLIPPED ? Double.POSITIVE_INFINITY : plan.tau());
    Problem problem = this == ASCENT ? new Flipped(instance.problem()) : instance.problem();
    return new TheoremExperiment(problem, plan, settings, new long[0]);
  }

  /** Returns enough trials to refute this mutant. All but the unclipped one fail in every trial. */
  long trialsToRefute(double delta) {
    return this == UNCLIPPED ? 100 : (long) (Math.log(FailureRate.LEVEL) / Math.log(delta)) + 1;
  }

  private static final class Flipped extends StartedProblem {
    private final Problem honest;

    Flipped(Problem honest) {
      super(honest.objective(), honest.start());
      this.honest = honest;
    }

    @Override
    public double momentBound(double moment) {
      return honest.momentBound(moment);
    }

    @Override
    public Oracle oracle(RandomGenerator random) {
      Oracle oracle = honest.oracle(random);
      Space<double[]> space = objective().norm().space();
      return (w, out) -> {
        oracle.sample(w, out);
        space.scale(out, -1);
      };
    }
  }
}
