package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Rounding;
import dev.tailbound.qual.Dual;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Both sides of {@link MomentumDrift} along one path. After a gap in the steps it starts again from
 * the momentum's actual error, so any stretch of a long run can be examined.
 */
final class DriftLedger {
  private final Objective objective;
  private final double share;

  private @Nullable Transition last;

  /** What m_t − ∇F(w_t) would be if the iterate stood still. */
  private double @Dual [] withoutDrift;

  private double bound;
  private double allowance;

  /** Holds the run to the given share of the bound, which is 1 except in a mutant. */
  DriftLedger(Objective objective, double share) {
    this.objective = objective;
    this.share = share;
    this.withoutDrift = new double @Dual [objective.dimension()];
  }

  void examine(Transition step, Evidence evidence) {
    Update update = step.update;
    double alpha = update.settings().alpha();
    double beta = update.settings().beta();
    Evaluation atIterate = new Evaluation(objective, step.before.iterate);
    double @Dual [] error = Plain.gradients(1, step.after.momentum, -1, atIterate.gradient);
    Transition previous = last;
    last = step;

    if (previous != null && previous.t == step.t - 1) {
      bound = beta * bound + addedDrift(previous);
      allowance = beta * allowance + misplacement(previous);
    } else if (step.t == 1) {
      withoutDrift = Plain.over(atIterate.gradient, -1);
    } else {
      withoutDrift = error;
      bound = 0;
      allowance = atIterate.gradientError;
      return;
    }
    Evaluation atQuery =
        update.transported() ? new Evaluation(objective, step.before.query) : atIterate;
    double @Dual [] noise = Plain.gradients(1, step.clipped(), -1, atQuery.gradient);
    withoutDrift = Plain.gradients(beta, withoutDrift, alpha, noise);
    allowance +=
        step.momentumError()
            + 2 * atIterate.gradientError
            + alpha * atQuery.gradientError
            + 4 * Rounding.DOUBLE.unit() * update.norm().dual(withoutDrift);

    if (Double.isFinite(bound)) {
      double drift = update.norm().dual(Plain.gradients(1, error, -1, withoutDrift));
      evidence
          .at(step.t)
          .atMost(
              "drift ≤ B_t",
              drift,
              share * bound,
              allowance + Rounding.DOUBLE.ofNorm(error.length) * bound);
    }
  }

  private double addedDrift(Transition move) {
    Update update = move.update;
    return update.transported()
        ? objective.hessianLipschitz() * update.lead() * move.eta * move.eta / 2
        : objective.gradientLipschitz() * update.settings().beta() * move.eta;
  }

  /** The gradients change by at most L times the rounding of the points at which they are taken. */
  private double misplacement(Transition move) {
    Update update = move.update;
    double ofQuery = update.moveError(move.after.query, update.lead() * move.eta);
    return objective.gradientLipschitz() * (move.stepError() + update.settings().alpha() * ofQuery);
  }
}
