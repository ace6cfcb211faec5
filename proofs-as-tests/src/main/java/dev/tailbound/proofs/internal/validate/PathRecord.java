package dev.tailbound.proofs.internal.validate;

import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.proofs.internal.campaign.Trial;
import dev.tailbound.qual.Primal;

/** All that one trial of Algorithm 1 or 2 measures, under both sets of constants. */
final class PathRecord {
  private final TheoremExperiment experiment;
  private final AfterBurnIn sharp;
  private final AfterBurnIn paper;
  private final long[] marks;
  private final double[] averages;
  private final double[] errors;
  private int marked;
  private double gradientTotal;

  PathRecord(TheoremExperiment experiment, long[] marks) {
    this.experiment = experiment;
    this.sharp = experiment.follow(Constants.SHARP);
    this.paper = experiment.follow(Constants.PAPER);
    this.marks = marks;
    this.averages = new double[marks.length];
    this.errors = new double[marks.length];
  }

  boolean isMark(long t) {
    return marked < marks.length && marks[marked] == t;
  }

  /** See {@link AfterBurnIn#step}. The total is that of the gradients' norms up to step t. */
  void step(
      long t,
      double @Primal [] w,
      double @Primal [] next,
      double momentum,
      double gradient,
      double error,
      double total) {
    sharp.step(t, w, next, momentum, gradient, error);
    paper.step(t, w, next, momentum, gradient, error);
    if (isMark(t)) {
      averages[marked] = total / t;
      errors[marked++] = error;
    }
    gradientTotal = total;
  }

  /** See {@link AfterBurnIn#stretch}. */
  void stretch(long t, double error, double leastMomentum, double gradientThere) {
    sharp.stretch(t, error, leastMomentum, gradientThere);
    paper.stretch(t, error, leastMomentum, gradientThere);
  }

  boolean callsForDescent(long t, double momentum) {
    return sharp.callsForDescent(t, momentum) || paper.callsForDescent(t, momentum);
  }

  void report(Trial trial) {
    report(trial, Constants.SHARP, sharp);
    report(trial, Constants.PAPER, paper);
    for (int i = 0; i < marks.length; i++) {
      trial.record(experiment.curves().get(0).at(marks[i]), averages[i]);
      trial.record(experiment.curves().get(1).at(marks[i]), errors[i]);
    }
  }

  private void report(Trial trial, Constants constants, AfterBurnIn path) {
    trial.judge(experiment.statement(Part.AVERAGE, constants), gradientTotal / experiment.steps());
    path.report(
        trial,
        experiment.statement(Part.MOMENTUM, constants),
        experiment.statement(Part.OUTPUT, constants),
        experiment.statement(Part.WITNESS, constants));
  }
}
