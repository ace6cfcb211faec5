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
import java.util.function.LongSupplier;

/** Runs any optimiser on any problem, and measures each path against bounds. */
public final class TrialLoop implements Experiment {
  private static final Step.State NO_STATE =
      new Step.State(new double @Primal [0], new double @Primal [0], new double @Dual [0]);

  private static final class Counter implements LongSupplier {
    long t;

    @Override
    public long getAsLong() {
      return t;
    }
  }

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
    Counter counter = new Counter();
    try {
      PathRecord path = newRecord();
      Problem.Oracle oracle = problem.oracle(trial.random());
      Optimizer<double[]> run = optimizers.start(problem.start());
      PathNorms norms = new PathNorms(problem.objective(), run, staleness, steps);
      int n = problem.objective().dimension();
      double @Dual [] sample = new double @Dual [n];
      Step.State now = stateOf(run, n, NO_STATE);
      Step.State before =
          new Step.State(now.query().clone(), now.iterate().clone(), now.momentum().clone());
      Step step = new Step(counter, before, sample, now);
      try {
        while (counter.t < steps) {
          counter.t++;
          copy(now, before);
          oracle.sample(now.query(), sample);
          run.step(sample);
          now = stateOf(run, n, now);
          if (!now.equals(step.after())) {
            step = new Step(counter, before, sample, now);
          }
          path.observe(step, norms.at(step));
        }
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
      throw trial.failure(counter.t, e);
    }
  }

  /** Returns the earlier state if the run still lends its arrays, so as to allocate nothing. */
  private static Step.State stateOf(Optimizer<double[]> run, int dimension, Step.State earlier) {
    double @Primal [] query = run.query();
    double @Primal [] iterate = run.iterate();
    if (query.length != dimension || iterate.length != dimension) {
      throw new IllegalArgumentException(
          "the optimiser's points must have the problem's dimension, " + dimension);
    }
    double @Dual [] momentum =
        run instanceof MomentumRun<double[]> shipped
            ? shipped.momentum()
            : run instanceof Step.WithMomentum own ? own.momentum() : NO_STATE.momentum();
    return query == earlier.query()
            && iterate == earlier.iterate()
            && momentum == earlier.momentum()
        ? earlier
        : new Step.State(query, iterate, momentum);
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
