package dev.tailbound.proofs.internal.validate;

import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.internal.campaign.Statement;
import dev.tailbound.proofs.internal.campaign.Trial;
import dev.tailbound.proofs.internal.claim.Rounding;
import dev.tailbound.qual.Primal;

/**
 * Follows one path for Theorem 3 or 6 and its corollary, under one set of constants.
 *
 * <p>The theorems also bound the gradient at a step whose momentum is small. That follows from the
 * momentum's error by the triangle inequality, so it cannot fail alone and is not counted.
 */
final class AfterBurnIn {
  private final Guarantee guarantee;
  private final Objective objective;
  private final long firstStep;
  private final long lastStep;
  private final double threshold;
  private final double @Primal [] witness;

  private double largestError;
  private long descents;
  private boolean alwaysDescended = true;
  private long valuedStep;
  private double valueThere;

  private double smallestMomentum = Double.POSITIVE_INFINITY;
  private double outputGradient = Double.NaN;
  private boolean belowThreshold;
  private double witnessGradient = Double.NaN;
  private long witnessStep;
  private boolean endsBelowWitness;

  AfterBurnIn(Guarantee guarantee, Objective objective) {
    this.guarantee = guarantee;
    this.objective = objective;
    this.firstStep = (long) guarantee.firstStep();
    this.lastStep = (long) guarantee.plan().steps();
    this.threshold = guarantee.descentThreshold();
    this.witness = new double @Primal [objective.dimension()];
  }

  /** Takes step t, from w to next, with ‖m_t‖, ‖∇F(w_t)‖ and ‖m_t − ∇F(w_t)‖. */
  void step(
      long t,
      double @Primal [] w,
      double @Primal [] next,
      double momentum,
      double gradient,
      double error) {
    if (t < firstStep) {
      return;
    }
    boolean small = !(momentum >= threshold);
    // Until a momentum falls below the threshold, the smallest one stands in as the witness.
    if (small || (!belowThreshold && momentum < smallestMomentum)) {
      System.arraycopy(w, 0, witness, 0, witness.length);
      witnessGradient = gradient;
      witnessStep = t;
      belowThreshold = small;
    }
    stretch(t, error, momentum, gradient);
    if (!small) {
      descend(t, w, next, momentum, gradient);
    }
    if (t == lastStep) {
      endsBelowWitness = atMost(objective.value(w), objective.value(witness), 0);
    }
  }

  /**
   * Takes the extremes of several steps from t on. They must all lie on one side of the burn-in,
   * and unless each goes to {@link #step} too, they and the next must be below the threshold.
   */
  void stretch(long t, double error, double leastMomentum, double gradientThere) {
    if (t >= firstStep) {
      largestError = Math.max(largestError, error);
      if (leastMomentum < smallestMomentum) {
        smallestMomentum = leastMomentum;
        outputGradient = gradientThere;
      }
    }
  }

  /** Whether this momentum at step t would call for a descent. */
  boolean callsForDescent(long t, double momentum) {
    return t >= firstStep && momentum >= threshold;
  }

  private void descend(
      long t, double @Primal [] w, double @Primal [] next, double momentum, double gradient) {
    double before = valuedStep == t ? valueThere : objective.value(w);
    valueThere = objective.value(next);
    valuedStep = t + 1;
    descents++;
    double target = before - guarantee.descent(momentum);
    // Rounding w_{t+1} moves it by up to u·‖w_{t+1}‖, which is costly to find and seldom matters.
    alwaysDescended &=
        valueThere <= target
            || atMost(valueThere, target, gradient * objective.norm().primal(next));
  }

  private boolean atMost(double left, double right, double otherTerms) {
    double terms = objective.roundings() * (Math.abs(left) + Math.abs(right)) + otherTerms;
    return left <= right + Rounding.DOUBLE.unit() * terms;
  }

  void report(Trial trial, Statement momentum, Statement output, Statement corollary) {
    if (firstStep > lastStep) {
      return;
    }
    trial.judge(momentum, largestError, alwaysDescended);
    trial.judge(output, outputGradient);
    trial.judge(corollary, witnessGradient, endsBelowWitness);
    if (witnessStep < lastStep) {
      trial.record(
          TheoremExperiment.earlierWitnesses(corollary), (double) (lastStep - witnessStep));
    }
    if (descents > 0) {
      trial.record(momentum.premises(), (double) descents);
    }
  }
}
