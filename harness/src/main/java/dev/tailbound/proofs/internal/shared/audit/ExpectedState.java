package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Norm;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Locale;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What a {@link Reference} expects of a run before one of its steps. Immutable.
 *
 * <p>Each step is judged from the run's own last iterate, and from its own last momentum if that
 * was logged. So rounding errors never compound, except in a hidden momentum, where they decay by
 * β.
 */
final class ExpectedState {
  /** A rule that a step breaks. */
  record Breach(String rule, String observation) {}

  final long t;
  final double @Dual [] momentum;
  final double @Primal @Nullable [] iterate;

  /** Whether the last step was long enough, against rounding, to show a wrong one. */
  final boolean sharp;

  final @Nullable Breach breach;

  private final double momentumError;
  private final double @Primal @Nullable [] lastMove;
  private final double lastMoveError;

  private ExpectedState(
      long t,
      double @Dual [] momentum,
      double momentumError,
      double @Primal @Nullable [] iterate,
      double @Primal @Nullable [] lastMove,
      double lastMoveError,
      boolean sharp,
      @Nullable Breach breach) {
    this.t = t;
    this.momentum = momentum;
    this.momentumError = momentumError;
    this.iterate = iterate;
    this.lastMove = lastMove;
    this.lastMoveError = lastMoveError;
    this.sharp = sharp;
    this.breach = breach;
  }

  /** Without a starting point, the first move goes unchecked. */
  static ExpectedState atStart(int dimension, double @Primal @Nullable [] start) {
    return new ExpectedState(
        1, new double @Dual [dimension], 0, start, new double @Primal [dimension], 0, false, null);
  }

  /**
   * Returns the state after the step, with the first rule that the step breaks, if any. Unless the
   * length is fixed, it may depend on the momentum.
   */
  ExpectedState after(
      LoggedStep entry, Reference expected, boolean lengthIsFixed, AuditTolerance tolerance) {
    Norm<double[]> norm = expected.norm();

    Breach found = checkQuery(entry, expected, tolerance);

    double @Dual [] clipped = expected.clip(entry.gradient);
    double @Dual [] m = expected.mix(momentum, clipped, t);
    double error =
        expected.settings().beta() * momentumError
            + tolerance.ofMomentum(norm.dual(momentum), norm.dual(clipped), norm.dual(m));
    if (entry.momentum != null) {
      double @Dual [] logged = Vectors.over(entry.momentum, expected.shownFactor(t));
      double distance = norm.dual(Vectors.gradients(1, logged, -1, m));
      if (found == null && !(distance <= error)) {
        found =
            new Breach(
                norm.dual(entry.gradient) > expected.settings().tau() ? "clip" : "momentum",
                excess("the momentum is off β·m + α·clip(g) by", distance, error));
      }
      m = logged;
      error = 0;
    }

    double @Primal @Nullable [] from = iterate != null ? iterate : entry.query;
    if (from == null) {
      return new ExpectedState(t + 1, m, error, entry.iterate, null, 0, false, found);
    }
    double eta = expected.settings().schedule().rate(t);
    ObservedMove move =
        new ObservedMove(expected, lengthIsFixed, t, eta, m, error, from, entry.iterate, tolerance);
    return new ExpectedState(
        t + 1,
        m,
        error,
        entry.iterate,
        move.taken,
        move.error,
        move.sharp(),
        found != null ? found : move.breach());
  }

  private @Nullable Breach checkQuery(
      LoggedStep entry, Reference expected, AuditTolerance tolerance) {
    double @Primal @Nullable [] query = entry.query;
    if (query == null || iterate == null || lastMove == null) {
      return null;
    }
    double @Primal [] due = Vectors.points(1, iterate, -expected.lead(), lastMove);
    double allowance =
        tolerance.ofQuery(
            due, Math.abs(expected.lead()), expected.norm().primal(lastMove), lastMoveError);
    double distance = expected.norm().primal(Vectors.points(1, query, -1, due));
    String where = expected.method() == Method.NIGT ? "w_t + (β/α)(w_t − w_{t−1})" : "w_t";
    return distance <= allowance
        ? null
        : new Breach("query", excess("the query is off " + where + " by", distance, allowance));
  }

  static String excess(String what, double distance, double allowance) {
    return String.format(
        Locale.ROOT, "%s %.3g, where rounding explains %.3g", what, distance, allowance);
  }
}
