package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.NonFiniteGradientException;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.Validation;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.PathCurve;
import dev.tailbound.proofs.internal.shared.campaign.Trial;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.List;

/** Runs any optimiser on any problem, and measures each path against bounds. */
public final class TrialLoop implements Experiment {
  private final Problem problem;
  private final Validation.OptimizerFactory optimizers;
  private final long steps;
  private final List<Bound> bounds;
  private final List<PathCurve> curves;
  private final long[] marks;
  private final PathNorms.Staleness staleness;

  public TrialLoop(
      Problem problem, Validation.OptimizerFactory optimizers, long steps, List<Bound> bounds) {
    this(
        problem,
        optimizers,
        steps,
        bounds,
        List.<PathCurve>of(),
        new long[0],
        PathNorms.Staleness.NONE);
  }

  TrialLoop(
      Problem problem,
      Validation.OptimizerFactory optimizers,
      long steps,
      List<Bound> bounds,
      List<PathCurve> curves,
      long[] marks,
      PathNorms.Staleness staleness) {
    this.problem = problem;
    this.optimizers = optimizers;
    this.steps = steps;
    this.bounds = List.<Bound>copyOf(bounds);
    this.curves = curves;
    this.marks = marks.clone();
    this.staleness = staleness;
  }

  PathRecord newRecord() {
    return new PathRecord(problem.objective(), bounds, curves, marks);
  }

  @Override
  public void run(Trial trial) {
    long t = 0;
    try {
      PathRecord path = newRecord();
      Problem.Oracle oracle = problem.oracle(trial.random());
      Optimizer<double[]> run = optimizers.start(problem.start());
      PathNorms norms = new PathNorms(problem.objective(), run, staleness, steps);
      int n = problem.objective().dimension();
      double @Dual [] sample = new double @Dual [n];
      Step.State now = stateOf(run, n);
      Step.State before =
          new Step.State(now.query().clone(), now.iterate().clone(), now.momentum().clone());
      try {
        for (t = 1; t <= steps; t++) {
          copy(now, before);
          oracle.sample(now.query(), sample);
          run.step(sample);
          now = stateOf(run, n);
          Step step = new Step(t, before, sample, now);
          path.observe(step, norms.at(step));
        }
        t = steps;
        path.report(trial, Arrays.stream(now.iterate()).noneMatch(Double::isNaN));
      } catch (NonFiniteGradientException diverged) {
        path.report(trial, false);
      } catch (ArithmeticException e) {
        if (!Require.isDivergence(e)) {
          throw e;
        }
        path.report(trial, false);
      }
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
      throw trial.failure(t, e);
    }
  }

  private static Step.State stateOf(Optimizer<double[]> run, int dimension) {
    double @Primal [] query = run.query();
    double @Primal [] iterate = run.iterate();
    if (query.length != dimension || iterate.length != dimension) {
      throw new IllegalArgumentException(
          "the optimiser's points must have the problem's dimension, " + dimension);
    }
    if (run instanceof MomentumRun<double[]> shipped) {
      return new Step.State(query, iterate, shipped.momentum());
    }
    return new Step.State(
        query,
        iterate,
        run instanceof Step.WithMomentum own ? own.momentum() : new double @Dual [0]);
  }

  private static void copy(Step.State from, Step.State to) {
    System.arraycopy(from.query(), 0, to.query(), 0, to.query().length);
    System.arraycopy(from.iterate(), 0, to.iterate(), 0, to.iterate().length);
    System.arraycopy(from.momentum(), 0, to.momentum(), 0, to.momentum().length);
  }

  @Override
  public long steps() {
    return steps;
  }

  @Override
  public List<Bound> bounds() {
    return bounds;
  }
}
