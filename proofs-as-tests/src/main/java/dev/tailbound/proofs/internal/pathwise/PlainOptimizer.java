package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Settings;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;

/** Algorithms 1 and 2 as their equations read, with one {@link Fault} built in. */
public final class PlainOptimizer {
  private final Update update;
  private final Fault fault;
  private Snapshot state;
  private long steps;

  public PlainOptimizer(Update update, Fault fault, double @Primal [] start) {
    this.update = update;
    this.fault = fault;
    this.state = Snapshot.atStart(start.clone());
  }

  public Snapshot state() {
    return state;
  }

  /** Takes ∇f(x_t, z_t), and ∇f(w_1, z_t) for the one fault that looks at it. */
  public Transition step(double @Dual [] gradient, double @Dual [] atStart) {
    Settings settings = update.settings();
    double eta = settings.schedule().rate(++steps);
    double keep = fault == Fault.SWAPPED_WEIGHTS ? settings.alpha() : settings.beta();
    double take =
        switch (fault) {
          case SWAPPED_WEIGHTS -> settings.beta();
          case DROPPED_ALPHA -> 1;
          default -> settings.alpha();
        };
    double lead =
        switch (fault) {
          case NO_EXTRAPOLATION -> 0;
          case REVERSED_EXTRAPOLATION -> -update.lead();
          default -> update.lead();
        };

    double @Dual [] m = Plain.gradients(keep, state.momentum, take, clip(gradient, atStart));
    double @Primal [] d = direction(m);
    double @Primal [] w = Plain.points(1, state.iterate, -eta, d);
    double @Primal [] x = Plain.points(1, w, -lead * eta, d);

    Snapshot before = state;
    state = new Snapshot(x, w, m);
    return new Transition(update, steps, before, gradient.clone(), state);
  }

  private double @Dual [] clip(double @Dual [] g, double @Dual [] atStart) {
    Norm<double[]> norm = update.norm();
    double tau = update.settings().tau();
    double @Dual [] clipped = g.clone();
    if (fault == Fault.COORDINATE_CLIP) {
      Arrays.setAll(clipped, i -> Math.max(-tau, Math.min(tau, g[i])));
    } else if (fault == Fault.CLIP_AT_START && norm.dual(g) > 0) {
      clipped = Plain.over(g, norm.dual(g) / Math.min(tau, norm.dual(atStart)));
    } else if (fault != Fault.NO_CLIP) {
      clipped = Plain.clip(norm, g, tau);
    }
    return clipped;
  }

  private double @Primal [] direction(double @Dual [] m) {
    Norm<double[]> norm = update.norm();
    double @Primal [] d =
        Plain.direction(fault == Fault.EUCLIDEAN_DIRECTION ? new PlainNorm(2) : norm, m);
    double length = fault == Fault.NO_NORMALISATION ? norm.dual(m) : fault == Fault.ASCENT ? -1 : 1;
    return Plain.points(length, d, 0, d);
  }
}
