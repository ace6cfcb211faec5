package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Space;
import dev.tailbound.qual.Dual;

/** Step t of a run: from (x_t, w_t, m_{t−1}) by the gradient g_t to (x_{t+1}, w_{t+1}, m_t). */
public final class Transition {
  final Update update;
  final long t;
  final Snapshot before;
  final double @Dual [] gradient;
  final Snapshot after;
  final double eta;

  public Transition(
      Update update, long t, Snapshot before, double @Dual [] gradient, Snapshot after) {
    this.update = update;
    this.t = t;
    this.before = before;
    this.gradient = gradient;
    this.after = after;
    this.eta = update.settings().schedule().rate(t);
  }

  /** Takes the step, and records it. */
  public static <V> Transition take(
      Update update, Space<V> space, MomentumRun<V> run, @Dual V gradient) {
    Snapshot before = Snapshot.of(space, run);
    double @Dual [] given = space.toDoubles(gradient);
    run.step(gradient);
    return new Transition(update, run.steps(), before, given, Snapshot.of(space, run));
  }

  /** Returns what the clipped gradient should have been. */
  double @Dual [] clipped() {
    return Plain.clip(update.norm(), gradient, update.settings().tau());
  }

  double momentumError() {
    return update.momentumError(
        gradient.length,
        update.norm().dual(before.momentum),
        Math.min(update.norm().dual(gradient), update.settings().tau()));
  }

  double stepError() {
    return update.moveError(after.iterate, eta);
  }
}
