package dev.tailbound.proofs.internal.fit;

import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The settings to use where the user gives none. Null means that there is no suggestion.
 *
 * @param decay the power of the step size's decay, or 0 for a constant one
 * @param epsilon the ε below Adam's quotient
 * @param gradient the typical norm of a stochastic gradient
 */
public record Tuning(
    @Nullable Double eta,
    @Nullable Double alpha,
    @Nullable Double tau,
    @Nullable Double radius,
    double decay,
    double epsilon,
    @Nullable Double gradient) {
  public static final Tuning NONE = new Tuning(null, null, null, null, 0, 1e-8, null);

  public Tuning withEta(double value) {
    return new Tuning(value, alpha, tau, radius, decay, epsilon, gradient);
  }

  public Tuning withAlpha(double value) {
    return new Tuning(eta, value, tau, radius, decay, epsilon, gradient);
  }

  public Tuning withTau(double value) {
    return new Tuning(eta, alpha, value, radius, decay, epsilon, gradient);
  }

  public Tuning withRadius(double value) {
    return new Tuning(eta, alpha, tau, value, decay, epsilon, gradient);
  }

  public Tuning withDecay(double power) {
    return new Tuning(eta, alpha, tau, radius, power, epsilon, gradient);
  }

  public Tuning withEpsilon(double value) {
    return new Tuning(eta, alpha, tau, radius, decay, value, gradient);
  }

  public Tuning withGradient(double value) {
    return new Tuning(eta, alpha, tau, radius, decay, epsilon, value);
  }
}
