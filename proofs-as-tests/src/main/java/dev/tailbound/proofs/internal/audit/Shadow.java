package dev.tailbound.proofs.internal.audit;

import dev.tailbound.core.Norm;
import dev.tailbound.proofs.internal.pathwise.Plain;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Locale;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What a {@link Recipe} expects of a run before one of its steps. Immutable.
 *
 * <p>Each step is judged from the run's own last iterate, and from its own last momentum if that
 * was logged. So rounding errors never compound, except in a hidden momentum, where they decay by
 * β.
 */
final class Shadow {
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

  private Shadow(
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
  static Shadow atStart(int dimension, double @Primal @Nullable [] start) {
    return new Shadow(
        1, new double @Dual [dimension], 0, start, new double @Primal [dimension], 0, false, null);
  }

  /** Returns the shadow after the step, with the first rule that the step breaks, if any. */
  Shadow after(Entry entry, Recipe recipe) {
    Norm<double[]> norm = recipe.norm;
    Tolerance tolerance = new Tolerance(recipe.update, entry.gradient.length);
    Breach found = checkQuery(entry, recipe, tolerance);

    double @Dual [] clipped = recipe.clip(entry.gradient);
    double @Dual [] m = recipe.mix(momentum, clipped, t);
    double error =
        recipe.beta * momentumError
            + tolerance.ofMomentum(norm.dual(momentum), norm.dual(clipped), norm.dual(m));
    if (entry.momentum != null) {
      double @Dual [] logged = Plain.over(entry.momentum, recipe.loggedFactor(t));
      double distance = norm.dual(Plain.gradients(1, logged, -1, m));
      if (found == null && !(distance <= error)) {
        found =
            new Breach(
                norm.dual(entry.gradient) > recipe.tau ? "clip" : "momentum",
                excess("the momentum is off β·m + α·clip(g) by", distance, error));
      }
      m = logged;
      error = 0;
    }

    double @Primal @Nullable [] from = iterate != null ? iterate : entry.query;
    if (from == null) {
      return new Shadow(t + 1, m, error, entry.iterate, null, 0, false, found);
    }
    double eta = recipe.update.settings().schedule().rate(t);
    Move move = new Move(recipe, t, eta, m, error, from, entry.iterate, tolerance);
    return new Shadow(
        t + 1,
        m,
        error,
        entry.iterate,
        move.taken,
        move.error,
        move.sharp(),
        found != null ? found : move.breach());
  }

  private @Nullable Breach checkQuery(Entry entry, Recipe recipe, Tolerance tolerance) {
    double @Primal @Nullable [] query = entry.query;
    if (query == null || iterate == null || lastMove == null) {
      return null;
    }
    double @Primal [] due = Plain.points(1, iterate, -recipe.lead(), lastMove);
    double allowance =
        tolerance.ofQuery(
            due, Math.abs(recipe.lead()), recipe.norm.primal(lastMove), lastMoveError);
    double distance = recipe.norm.primal(Plain.points(1, query, -1, due));
    String where = recipe.update.transported() ? "w_t + (β/α)(w_t − w_{t−1})" : "w_t";
    return distance <= allowance
        ? null
        : new Breach("query", excess("the query is off " + where + " by", distance, allowance));
  }

  static String excess(String what, double distance, double allowance) {
    return String.format(
        Locale.ROOT, "%s %.3g, where rounding explains %.3g", what, distance, allowance);
  }
}
