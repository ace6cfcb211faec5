package dev.tailbound.concentration.guarantee;

import dev.tailbound.concentration.internal.StepRoundoff;
import dev.tailbound.core.Space;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Theorem 2 for the run that a kernel really computes, in which each step of Algorithm 1 obeys
 *
 * <pre>‖m_t − β·m_{t−1} − α·ĝ_t‖ ≤ ε_m,    ‖w_{t+1} − w_t + η·d(m_t)‖ ≤ ε_w.</pre>
 *
 * <p>It is a worst case, and long runs in floats often do well without it. The rounding inside the
 * gradient is not counted.
 */
public final class RoundedGuarantee {
  private final Guarantee exact;
  private final double momentumError;
  private final double stepError;
  private final boolean single;

  RoundedGuarantee(Guarantee exact, Space<?> space, int dimension, double startNorm) {
    Plan plan = exact.plan();
    StepRoundoff roundoff = StepRoundoff.of(space, dimension);
    this.exact = exact;
    this.momentumError = roundoff.momentum(plan.alpha(), plan.tau());
    this.stepError = roundoff.iterate(plan.steps(), plan.eta(), startNorm);
    this.single = space.precision().equals("float");
  }

  /** Returns ε_m, which may be ∞. */
  public double momentumError() {
    return momentumError;
  }

  /** Returns ε_w, which may be ∞. */
  public double stepError() {
    return stepError;
  }

  /**
   * Bounds (1/T)·Σ‖∇F(w_t)‖ by [Δ/T + L(η + ε_w)²/2 + 2η(Gβ/(αT) + E)]/(η − ε_w), where E has the
   * drift (βL(η + ε_w) + ε_m)/α. Empty if there is an {@link #obstacle}.
   */
  public OptionalDouble averageGradientBound() {
    if (obstacle().isPresent()) {
      return OptionalDouble.empty();
    }
    Plan plan = exact.plan();
    Assumptions given = plan.planner().assumptions();
    double longest = plan.eta() + stepError;
    double drift =
        (plan.beta() * given.gradientLipschitz() * longest + momentumError) / plan.alpha();
    double error =
        given.momentBound() * plan.beta() / (plan.alpha() * plan.steps())
            + drift
            + exact.averageNoise();
    double sum =
        given.gap() / plan.steps()
            + given.gradientLipschitz() * longest * longest / 2
            + 2 * plan.eta() * error;
    return OptionalDouble.of(sum / (plan.eta() - stepError));
  }

  /** Says why there is no bound and what to do, or nothing if there is one. */
  public Optional<String> obstacle() {
    String remedy = single ? "; use doubles, or " : "; ";
    if (Double.isInfinite(stepError)) {
      return Optional.of(
          "steps can be lost to rounding in so long a run" + remedy + "take fewer steps");
    }
    if (stepError >= exact.plan().eta()) {
      return Optional.of(
          "steps can be lost to rounding"
              + remedy
              + "raise eta, take fewer steps, or shift the parameters towards 0");
    }
    return Double.isInfinite(momentumError)
        ? Optional.of("gradients can be lost to rounding in the momentum" + remedy + "raise alpha")
        : Optional.empty();
  }
}
