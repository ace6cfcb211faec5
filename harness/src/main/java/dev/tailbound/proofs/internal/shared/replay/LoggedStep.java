package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One step of somebody's run: the gradient, where it was taken, and the state that it led to. */
public final class LoggedStep {
  public final double @Primal @Nullable [] query;
  public final double @Dual [] gradient;
  public final double @Dual @Nullable [] momentum;
  public final double @Primal [] iterate;

  /** η_t, or NaN if it is not known. */
  public final double rate;

  /** Takes arrays of one length, and keeps them. */
  public LoggedStep(
      double @Primal @Nullable [] query,
      double @Dual [] gradient,
      double @Dual @Nullable [] momentum,
      double @Primal [] iterate,
      double rate) {
    this.query = query;
    this.gradient = gradient;
    this.momentum = momentum;
    this.iterate = iterate;
    this.rate = rate;
  }

  public LoggedStep withRate(double other) {
    return new LoggedStep(query, gradient, momentum, iterate, other);
  }

  public boolean hasFiniteGradient() {
    return isFinite(gradient);
  }

  public boolean hasFiniteState() {
    return isFinite(query) && isFinite(momentum) && isFinite(iterate);
  }

  private static boolean isFinite(double @Nullable [] vector) {
    return vector == null || Arrays.stream(vector).allMatch(Double::isFinite);
  }
}
