package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.reference.Evaluation;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Both sides of {@link MomentumDrift} along one path. After a gap in the steps it starts again from
 * the momentum's actual error, so any stretch of a long run can be examined.
 */
public final class DriftTracker {
  static final String FIRST_ORDER = "Algorithm 1's drift ≤ B_t";
  static final String SECOND_ORDER = "Algorithm 2's drift ≤ B_t";

  private final Expectation expected;
  private final Objective objective;

  private @Nullable Step last;

  /** What m_t − ∇F(w_t) would be if the iterate stood still. */
  private double @Dual [] withoutDrift;

  private double bound;
  private double allowance;

  public DriftTracker(Expectation expected, Objective objective) {
    this.expected = expected;
    this.objective = objective;

    this.withoutDrift = new double @Dual [objective.dimension()];
  }

  public void examine(Step step, Evidence evidence) {
    double alpha = expected.settings().alpha();
    double beta = expected.settings().beta();
    Evaluation atIterate = new Evaluation(objective, step.before().iterate());
    double @Dual [] error = Vectors.gradients(1, step.after().momentum(), -1, atIterate.gradient);
    Step previous = last;
    last = step;

    if (previous != null && previous.t() == step.t() - 1) {
      bound = beta * bound + addedDrift(previous);
      allowance = beta * allowance + misplacement(previous);
    } else if (step.t() == 1) {
      withoutDrift = Vectors.over(atIterate.gradient, -1);
    } else {
      withoutDrift = error;
      bound = 0;
      allowance = atIterate.gradientError;
      return;
    }
    Evaluation atQuery =
        transported() ? new Evaluation(objective, step.before().query()) : atIterate;
    double @Dual [] noise =
        Vectors.gradients(1, expected.reference().clip(step.gradient()), -1, atQuery.gradient);
    withoutDrift = Vectors.gradients(beta, withoutDrift, alpha, noise);
    allowance +=
        expected.momentumError(step)
            + 2 * atIterate.gradientError
            + alpha * atQuery.gradientError
            + 4 * Rounding.DOUBLE.unit() * expected.norm().dual(withoutDrift);

    if (Double.isFinite(bound)) {
      double drift = expected.norm().dual(Vectors.gradients(1, error, -1, withoutDrift));
      evidence
          .at(step.t())
          .atMost(
              transported() ? SECOND_ORDER : FIRST_ORDER,
              drift,
              bound,
              allowance + Rounding.DOUBLE.ofNorm(error.length) * bound);
    }
  }

  private boolean transported() {
    return expected.reference().method() == Method.NIGT;
  }

  private double addedDrift(Step move) {
    return transported()
        ? objective.hessianLipschitz()
            * expected.reference().lead()
            * expected.eta(move)
            * expected.eta(move)
            / 2
        : objective.gradientLipschitz() * expected.settings().beta() * expected.eta(move);
  }

  /** The gradients change by at most L times the rounding of the points at which they are taken. */
  private double misplacement(Step move) {
    double ofQuery =
        expected.moveError(move.after().query(), expected.reference().lead() * expected.eta(move));
    return objective.gradientLipschitz()
        * (expected.stepError(move) + expected.settings().alpha() * ofQuery);
  }
}
