package dev.tailbound.models.internal.shared;

import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The settings to use where the user gives none. Null means that there is no suggestion.
 *
 * @param decay the power of the step size's decay, or 0 for a constant one
 * @param epsilon the ε below Adam's quotient
 * @param gradient the typical norm of a stochastic gradient
 */
public record SuggestedSettings(
    @Nullable Double eta,
    @Nullable Double alpha,
    @Nullable Double tau,
    @Nullable Double radius,
    double decay,
    double epsilon,
    @Nullable Double gradient) {
  public static final SuggestedSettings NONE =
      new SuggestedSettings(null, null, null, null, 0, 1e-8, null);

  public SuggestedSettings withEta(double value) {
    return new SuggestedSettings(value, alpha, tau, radius, decay, epsilon, gradient);
  }

  public SuggestedSettings withAlpha(double value) {
    return new SuggestedSettings(eta, value, tau, radius, decay, epsilon, gradient);
  }

  public SuggestedSettings withTau(double value) {
    return new SuggestedSettings(eta, alpha, value, radius, decay, epsilon, gradient);
  }

  public SuggestedSettings withRadius(double value) {
    return new SuggestedSettings(eta, alpha, tau, value, decay, epsilon, gradient);
  }

  public SuggestedSettings withDecay(double power) {
    return new SuggestedSettings(eta, alpha, tau, radius, power, epsilon, gradient);
  }

  public SuggestedSettings withEpsilon(double value) {
    return new SuggestedSettings(eta, alpha, tau, radius, decay, value, gradient);
  }

  public SuggestedSettings withGradient(double value) {
    return new SuggestedSettings(eta, alpha, tau, radius, decay, epsilon, value);
  }
}
