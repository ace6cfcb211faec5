package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.core.Optimizer;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.Step;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** The norms at the present step of one path, each worked out when it is first asked for. */
final class PathNorms implements Statistic.Norms {
  /**
   * How seldom a costly gradient is computed. After k more steps it has moved by at most k times
   * the change, which is added, so that no norm is ever understated.
   */
  record Staleness(long stride, double changePerStep) {
    static final Staleness NONE = new Staleness(1, 0);
  }

  private final Objective objective;
  private final Optimizer<double[]> run;
  private final Staleness staleness;
  private final long lastStep;
  private final double @Dual [] gradient;
  private final double @Dual [] difference;
  private double @Primal [] w = new double @Primal [0];
  private double @Dual [] m = new double @Dual [0];
  private long t;
  private long refreshed;
  private double size;
  private double momentum;
  private double error;

  PathNorms(Objective objective, Optimizer<double[]> run, Staleness staleness, long lastStep) {
    this.objective = objective;
    this.run = run;
    this.staleness = staleness;
    this.lastStep = lastStep;
    this.gradient = new double @Dual [objective.dimension()];
    this.difference = new double @Dual [objective.dimension()];
  }

  PathNorms at(Step step) {
    t = step.t();
    w = step.before().iterate();
    m = step.after().momentum();
    momentum = -1;
    error = -1;
    return this;
  }

  /** Returns how far the true gradient may be from the one that is kept. */
  private double refresh() {
    if (refreshed != t
        && (refreshed == 0 || t - refreshed >= staleness.stride() || t == lastStep)) {
      objective.gradient(w, gradient);
      size = objective.norm().dual(gradient);
      refreshed = t;
    }
    return (t - refreshed) * staleness.changePerStep();
  }

  @Override
  public double gradient() {
    double drift = refresh();
    return size + drift;
  }

  @Override
  public double momentum() {
    if (momentum < 0) {
      momentum = objective.norm().dual(requireMomentum());
    }
    return momentum;
  }

  @Override
  public double momentumError() {
    if (error < 0) {
      double drift = refresh();
      double @Dual [] known = requireMomentum();
      for (int i = 0; i < difference.length; i++) {
        difference[i] = known[i] - gradient[i];
      }
      error = objective.norm().dual(difference) + drift;
    }
    return error;
  }

  private double @Dual [] requireMomentum() {
    if (m.length != gradient.length) {
      throw new IllegalArgumentException(
          "a statistic needs the momentum, so "
              + run.getClass().getName()
              + " must implement Step.WithMomentum");
    }
    return m;
  }
}
