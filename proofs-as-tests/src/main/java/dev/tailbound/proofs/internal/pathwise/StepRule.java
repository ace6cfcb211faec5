package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.core.Norm;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.problem.Cubic;
import dev.tailbound.qual.Primal;
import java.util.List;

/**
 * The step s = w_t − w_{t+1} has ‖s‖ = η_t and ⟨m_t, s⟩ = η_t‖m_t‖_*, or is zero if m_t is. The
 * next query is w_{t+1} in Algorithm 1, and w_{t+1} − (β/α)·s in Algorithm 2.
 *
 * <p>Source: the update lines of both algorithms. It holds in every norm, and does not depend on
 * which unit vector d(m_t) is where several qualify.
 */
public final class StepRule extends PathClaim {
  static final ClaimInfo INFO =
      ClaimInfo.holds("step", "each step has length η and is the steepest against the momentum")
          .provedAs("step_length", "");

  @Override
  public ClaimInfo info() {
    return INFO;
  }

  @Override
  void examine(PathCase input, List<Transition> path, Evidence evidence) {
    for (Transition step : path) {
      examine(step, evidence);
    }
  }

  static void examine(Transition step, Evidence evidence) {
    Norm<double[]> norm = step.update.norm();
    double @Primal [] s = Plain.points(1, step.before.iterate, -1, step.after.iterate);
    double size = norm.dual(step.after.momentum);
    double length = size > 0 ? step.eta : 0;
    double allowance = step.stepError();

    evidence.at(step.t).atMost("‖w_t − w_{t+1}‖ ≤ η", norm.primal(s), length, allowance);
    if (size > 0) {
      // With the line above, this forces the length to be η exactly.
      double along = Plain.pair(Plain.over(step.after.momentum, size), s);
      evidence.equal("⟨m/‖m‖, w_t − w_{t+1}⟩ = η", along, length, allowance);
    }
    double lead = step.update.lead();
    double @Primal [] due = Plain.points(1, step.after.iterate, -lead, s);
    evidence.equal(
        "the query is w_{t+1} − lead·(w_t − w_{t+1})",
        norm.primal(Plain.points(1, step.after.query, -1, due)),
        0,
        lead * allowance + step.update.moveError(step.after.query, lead * length));
  }

  @Override
  public List<PathCase> equalityCases() {
    Landscape bowl = Landscape.line(new Cubic(0, 1, 0), 3, 0);
    return List.of(PathCase.exact(bowl, true, Tuning.constant(0.1, 0.25, 10), 3));
  }

  @Override
  public List<Mutant<PathCase>> mutants() {
    return faulty(
        Fault.EUCLIDEAN_DIRECTION,
        Fault.NO_NORMALISATION,
        Fault.ASCENT,
        Fault.NO_EXTRAPOLATION,
        Fault.REVERSED_EXTRAPOLATION);
  }
}
