package dev.tailbound.proofs.internal.statistic;

import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.Statistic.Norms;
import dev.tailbound.proofs.Step;
import dev.tailbound.qual.Primal;

/**
 * The statistics of Theorem 3 or 6 and its corollary, which start where the burn-in ends.
 *
 * <p>The theorems also bound the gradient at a step whose momentum is small. That follows from the
 * momentum's error by the triangle inequality, so it cannot fail alone and is not counted.
 */
public abstract class AfterBurnIn implements Statistic.Tracker {
  final Guarantee guarantee;
  final Objective objective;
  final double threshold;
  private final long firstStep;

  AfterBurnIn(Guarantee guarantee, Objective objective) {
    this.guarantee = guarantee;
    this.objective = objective;
    this.firstStep = (long) guarantee.firstStep();
    this.threshold = guarantee.descentThreshold();
  }

  abstract void take(Step step, Norms norms);

  @Override
  public final void observe(Step step, Norms norms) {
    if (step.t() >= firstStep) {
      take(step, norms);
    }
  }

  /** Whether this momentum at step t would call for a descent. */
  public final boolean callsForDescent(long t, double momentum) {
    return t >= firstStep && momentum >= threshold;
  }

  final boolean atMost(double left, double right, double otherTerms) {
    double terms = objective.roundings() * (Math.abs(left) + Math.abs(right)) + otherTerms;
    return left <= right + Rounding.DOUBLE.unit() * terms;
  }

  /** The largest ‖m_t − ∇F(w_t)‖. The rest is that F falls wherever the momentum is large. */
  public static final class MomentumError extends AfterBurnIn {
    private double largest;
    private long descents;
    private boolean alwaysDescended = true;
    private long valuedStep;
    private double valueThere;

    public MomentumError(Guarantee guarantee, Objective objective) {
      super(guarantee, objective);
    }

    @Override
    void take(Step step, Norms norms) {
      largest = Math.max(largest, norms.momentumError());
      if (norms.momentum() >= threshold) {
        double @Primal [] next = step.after().iterate();
        double before =
            valuedStep == step.t() ? valueThere : objective.value(step.before().iterate());
        valueThere = objective.value(next);
        valuedStep = step.t() + 1;
        descents++;
        double target = before - guarantee.descent(norms.momentum());
        // Rounding w_{t+1} moves it by up to u·‖w_{t+1}‖, which is costly to find and seldom
        // matters.
        alwaysDescended &=
            valueThere <= target
                || atMost(valueThere, target, norms.gradient() * objective.norm().primal(next));
      }
    }

    @Override
    public double value() {
      return largest;
    }

    @Override
    public boolean restHeld() {
      return alwaysDescended;
    }

    @Override
    public long premises() {
      return descents;
    }
  }

  /** The gradient at the step whose momentum is smallest. */
  public static final class Output extends AfterBurnIn {
    private double smallestMomentum = Double.POSITIVE_INFINITY;
    private double gradient = Double.NaN;

    public Output(Guarantee guarantee, Objective objective) {
      super(guarantee, objective);
    }

    @Override
    void take(Step step, Norms norms) {
      if (norms.momentum() < smallestMomentum) {
        smallestMomentum = norms.momentum();
        gradient = norms.gradient();
      }
    }

    @Override
    public double value() {
      return gradient;
    }
  }

  /** The gradient at the last step whose momentum is small. The rest is that F(w_T) ≤ F there. */
  public static final class Witness extends AfterBurnIn {
    private final double @Primal [] witness;
    private final long lastStep;
    private double smallestMomentum = Double.POSITIVE_INFINITY;
    private double gradient = Double.NaN;
    private boolean endsBelow;

    public Witness(Guarantee guarantee, Objective objective) {
      super(guarantee, objective);
      this.witness = new double @Primal [objective.dimension()];
      this.lastStep = (long) guarantee.plan().steps();
    }

    @Override
    void take(Step step, Norms norms) {
      double @Primal [] w = step.before().iterate();
      // Until a momentum falls below the threshold, the smallest one stands in as the witness.
      if (!(norms.momentum() >= Math.max(threshold, smallestMomentum))) {
        System.arraycopy(w, 0, witness, 0, witness.length);
        gradient = norms.gradient();
        smallestMomentum = norms.momentum();
      }
      if (step.t() == lastStep) {
        endsBelow = atMost(objective.value(w), objective.value(witness), 0);
      }
    }

    @Override
    public double value() {
      return gradient;
    }

    @Override
    public boolean restHeld() {
      return endsBelow;
    }
  }
}
