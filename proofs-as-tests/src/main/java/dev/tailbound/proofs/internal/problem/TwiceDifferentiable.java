package dev.tailbound.proofs.internal.problem;

import dev.tailbound.proofs.Objective;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** An objective that can also apply its Hessian. */
public interface TwiceDifferentiable extends Objective {
  /** Returns ∇²F(w)h, in a new array. */
  double @Dual [] hessianTimes(double @Primal [] w, double @Primal [] h);
}
