package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.Validation;
import dev.tailbound.proofs.internal.common.Seeds;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.zip.CRC32C;

/** Tells the runs that a campaign file was begun with from changed ones, where no name could. */
public final class Fingerprints {
  private static final int SAMPLES = 64;

  private Fingerprints() {}

  /** Returns a checksum of the constants, the start, and a few gradients there. */
  public static String ofProblem(Problem problem, Assumptions given) {
    CRC32C sum = new CRC32C();
    add(sum, given.moment(), given.momentBound(), given.gradientLipschitz());
    add(sum, given.hessianLipschitz(), given.gap(), given.smoothnessConstant());
    double @Primal [] start = problem.start();
    double @Dual [] gradient = new double @Dual [start.length];
    problem.objective().gradient(start, gradient);
    Problem.Oracle oracle = problem.oracle(Seeds.generator(0));
    for (int sample = 0; sample <= SAMPLES; sample++) {
      for (int i = 0; i < start.length; i++) {
        add(sum, sample == 0 ? start[i] : 0, gradient[i]);
      }
      oracle.sample(start, gradient);
    }
    return hex(sum);
  }

  /**
   * Returns a checksum of the objective around the start. Samples leave most of a problem's data
   * out, and gradients at one point can hide a change in it, but these values depend on all of it.
   */
  private static String ofObjective(Problem problem) {
    CRC32C sum = new CRC32C();
    RandomGenerator random = Seeds.generator(0);
    for (double reach : new double[] {0, 1, 100}) {
      double @Primal [] point = problem.start().clone();
      for (int i = 0; i < point.length; i++) {
        point[i] += reach * ((random.nextLong() >> 11) * 0x1p-52);
      }
      // A float leaves out the last digits, in which platforms differ.
      add(sum, (float) problem.objective().value(point));
    }
    return hex(sum);
  }

  /** Returns the campaign of a plan, but for its seed. */
  public static Campaign ofPlan(Problem problem, Plan plan) {
    return Campaign.empty()
        .with("problem", ofProblem(problem, plan.planner().assumptions()))
        .with(Campaign.DATA, ofObjective(problem))
        .with(problem.objective().norm().space().kernel())
        .with("method", plan.planner().method().toString())
        .with("steps", (long) plan.steps())
        .with("delta", plan.planner().delta())
        .with("alpha", plan.alpha())
        .with("eta", plan.eta());
  }

  /**
   * Returns the campaign of any optimiser, but for its seed: the bounds, and a checksum of the
   * first trial's every gradient, iterate and statistic.
   */
  public static Campaign ofOptimizer(
      Problem problem, Validation.OptimizerFactory optimizers, Experiment experiment, long seed) {
    CRC32C sum = new CRC32C();
    Statistic.Reading noted =
        (step, norms) -> {
          add(sum, step.gradient());
          add(sum, step.after().iterate());
          return 0;
        };
    List<Bound> bounds = new ArrayList<>(experiment.bounds());
    bounds.add(Bound.always("the path", Statistic.largest("the path", noted), 0));
    Summary first =
        Summary.of(new TrialLoop(problem, optimizers, experiment.steps(), bounds), seed, 0, 1);
    Campaign campaign = Campaign.empty().with("steps", experiment.steps());
    for (Bound bound : experiment.bounds()) {
      add(
          sum,
          first.get(bound.id()).max(),
          bound.value(),
          bound.delta(),
          bound.floor(),
          bound.ceiling());
      campaign = campaign.with("bound " + bound.id(), bound.statistic().name());
    }
    return campaign.with("firstTrial", hex(sum));
  }

  private static void add(CRC32C sum, double... values) {
    ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * values.length);
    bytes.asDoubleBuffer().put(values);
    sum.update(bytes);
  }

  private static String hex(CRC32C sum) {
    return HexFormat.of().toHexDigits((int) sum.getValue());
  }
}
