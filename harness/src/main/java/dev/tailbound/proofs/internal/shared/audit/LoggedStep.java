package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One step of somebody's run: the gradient, where it was taken, and the state that it led to. */
public final class LoggedStep {
  final double @Primal @Nullable [] query;
  final double @Dual [] gradient;
  final double @Dual @Nullable [] momentum;
  final double @Primal [] iterate;

  /** Takes arrays of one length, and keeps them. The gradient must be finite. */
  public LoggedStep(
      double @Primal @Nullable [] query,
      double @Dual [] gradient,
      double @Dual @Nullable [] momentum,
      double @Primal [] iterate) {
    this.query = query;
    this.gradient = gradient;
    this.momentum = momentum;
    this.iterate = iterate;
  }

  boolean isFinite() {
    return isFinite(query) && isFinite(momentum) && isFinite(iterate);
  }

  private static boolean isFinite(double @Nullable [] vector) {
    return vector == null || Arrays.stream(vector).allMatch(Double::isFinite);
  }
}
