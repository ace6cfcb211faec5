package dev.tailbound.proofs.reference;

import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * An objective at one point, with bounds on the rounding errors of its value and gradient.
 *
 * <p>Each rounding moves either the result, or the point, by a relative u. A gradient that is a
 * mean may also cancel, but for non-negative terms their mean size is at most √(2nLF).
 */
public final class Evaluation {
  public final double value;
  public final double @Dual [] gradient;
  public final double valueError;
  public final double gradientError;

  public Evaluation(Objective objective, double @Primal [] w) {
    value = objective.value(w);
    gradient = new double @Dual [w.length];
    objective.gradient(w, gradient);
    double relative = objective.roundings() * Rounding.DOUBLE.unit();
    double lipschitz = objective.gradientLipschitz();
    double size = objective.norm().primal(w);
    double slope = objective.norm().dual(gradient) + lipschitz * size;
    double underflow = Rounding.DOUBLE.ofUnderflow(w.length);
    valueError = relative * (Math.abs(value) + slope * size) + underflow;
    gradientError =
        relative * (slope + Math.sqrt(2 * lipschitz * w.length * Math.abs(value))) + underflow;
  }
}
