package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.core.DirectionError;
import dev.tailbound.core.NormWorkspace;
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
  private final NormWorkspace<double[]> norm;
  private final Optimizer<double[]> run;
  private final Staleness staleness;
  private final long lastStep;
  private final double @Dual [] gradient;
  private final double @Dual [] difference;
  private final double @Primal [] direction;
  private final DirectionError inexact;
  private double @Primal [] w = new double @Primal [0];
  private double @Dual [] m = new double @Dual [0];
  private double @Dual [] previous = new double @Dual [0];
  private long t;
  private long refreshed;
  private double size;
  private double momentum;
  private double error;
  private double alignment;
  private double lead;

  PathNorms(Objective objective, Optimizer<double[]> run, Staleness staleness, long lastStep) {
    this.objective = objective;
    this.norm = NormWorkspace.of(objective.norm(), objective.dimension());
    this.run = run;
    this.staleness = staleness;
    this.lastStep = lastStep;
    this.gradient = new double @Dual [objective.dimension()];
    this.difference = new double @Dual [objective.dimension()];
    this.direction = new double @Primal [objective.dimension()];
    this.inexact = objective.norm().directionError();
  }

  PathNorms at(Step step) {
    t = step.t();
    w = step.before().iterate();
    m = step.after().momentum();
    previous = step.before().momentum();
    momentum = -1;
    alignment = -1;
    error = -1;
    return this;
  }

  /** Returns how far the true gradient may be from the one that is kept. */
  private double refresh() {
    if (refreshed != t
        && (refreshed == 0 || t - refreshed >= staleness.stride() || t == lastStep)) {
      objective.gradient(w, gradient);
      size = norm.dual(gradient);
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
      momentum = norm.dual(requireMomentum());
    }
    return momentum;
  }

  @Override
  public double momentumError() {
    return momentumError(0);
  }

  @Override
  public double momentumError(double wanted) {
    leadBy(wanted);
    if (error < 0) {
      double drift = refresh();
      steering();
      for (int i = 0; i < difference.length; i++) {
        difference[i] -= gradient[i];
      }
      error = norm.dual(difference) + drift;
    }
    return error;
  }

  @Override
  public double alignment(double wanted) {
    if (wanted == 0 && inexact.omega() == 1) {
      return momentum();
    }
    leadBy(wanted);
    if (alignment < 0) {
      steering();
      norm.direction(difference, direction);
      alignment = objective.norm().space().pair(difference, direction) / (1 + inexact.excess());
    }
    return alignment;
  }

  /** Forgets what was worked out for another u_t. */
  private void leadBy(double wanted) {
    if (wanted != lead) {
      lead = wanted;
      error = -1;
      alignment = -1;
    }
  }

  /** Puts u_t in the scratch array. */
  private void steering() {
    double @Dual [] known = requireMomentum();
    for (int i = 0; i < difference.length; i++) {
      difference[i] = lead == 0 ? known[i] : known[i] + lead * (known[i] - previous[i]);
    }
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
