package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.core.Norm;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Locale;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The displacement of one step, beside the one that a reference expects. */
final class ObservedMove {
  /** A step is judged sharply if an error of this share of its length would be seen. */
  private static final double SHARP = 0.1;

  /** w_t − w_{t+1}. */
  final double @Primal [] taken;

  /** Bounds the rounding error of {@link #taken}. */
  final double error;

  private final Norm<double[]> norm;
  private final double @Dual [] m;
  private final double @Primal [] due;
  private final double length;
  private final double eta;
  private final double sensitivity;
  private final boolean lengthIsFixed;

  /** The relative uncertainty of m. From 1 up, m may be zero or point anywhere. */
  private final double doubt;

  ObservedMove(
      Reference expected,
      boolean lengthIsFixed,
      long t,
      double eta,
      double @Dual [] m,
      double momentumError,
      double @Primal [] from,
      double @Primal [] to,
      AuditTolerance tolerance) {
    double @Primal [] direction = expected.direction(m, t);
    this.norm = expected.norm();
    this.m = m;
    this.eta = eta;
    this.taken = Vectors.points(1, from, -1, to);
    this.due = Vectors.points(eta, direction, 0, direction);
    this.length = expected.norm().primal(due);
    this.error = tolerance.ofMove(from, Math.max(eta, length));
    this.sensitivity = tolerance.sensitivity;
    this.lengthIsFixed = lengthIsFixed;
    double size = expected.norm().dual(m);
    this.doubt = size >= tolerance.minNormal ? momentumError / size + tolerance.ofDirection() : 1;
  }

  boolean sharp() {
    return error + 2 * doubt * length < SHARP * length;
  }

  ExpectedState.@Nullable Breach breach() {
    double seen = norm.primal(taken);
    if (doubt >= 1) {
      // At m = 0 any unit vector is a direction, and so is none.
      return seen <= Math.max(eta, length) + error ? null : wrongLength(seen);
    }
    if (!(Math.abs(seen - length) <= error + (lengthIsFixed ? 0 : doubt * length))) {
      return wrongLength(seen);
    }
    double distance = norm.primal(Vectors.points(1, taken, -1, due));
    double allowance = error + sensitivity * doubt * length;
    if (Double.isInfinite(sensitivity)) {
      // Here d(m) may jump, or not be unique, so only its defining property is required.
      distance =
          Math.abs(Vectors.pair(Vectors.over(m, norm.dual(m)), Vectors.points(1, taken, -1, due)));
      allowance = error + 2 * doubt * length;
    }
    return distance <= allowance
        ? null
        : new ExpectedState.Breach(
            "step", ExpectedState.excess("the step is off η·d(m) by", distance, allowance));
  }

  private ExpectedState.Breach wrongLength(double seen) {
    String what =
        String.format(Locale.ROOT, "the step has length %.7g, which is off η = %.7g by", seen, eta);
    return new ExpectedState.Breach(
        "step", ExpectedState.excess(what, Math.abs(seen - eta), error));
  }
}
