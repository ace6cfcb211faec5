package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.core.Norm;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.reference.Mistake;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Primal;

/**
 * The step s = w_t − w_{t+1} has ‖s‖ = η_t and ⟨m_t, s⟩ = η_t‖m_t‖_*, or is zero if m_t is. The
 * next query is w_{t+1} in Algorithm 1, and w_{t+1} − (β/α)·s in Algorithm 2.
 *
 * <p>Source: the update lines of both algorithms. It holds in every norm, and does not depend on
 * which unit vector d(m_t) is where several qualify.
 */
public final class StepRule {
  public static final ClaimInfo INFO =
      ClaimInfo.holds("step", "each step has length η and is the steepest against the momentum")
          .by(CheckedBy.SHIPPED_CODE)
          .provedAs("step_length", "");

  private StepRule() {}

  public static PropertyClaim<PathCase> claim() {
    Landscape parabola = Landscape.line(new Cubic(0, 1, 0), 3, 0);
    return RecordedPath.claim(
            INFO,
            StepRule::examine,
            Mistake.wrongNorm(2).get(1),
            Mistake.NO_NORMALISATION,
            Mistake.NO_DUALITY_MAP,
            Mistake.ASCENT,
            Mistake.STEP_BIAS_CORRECTION,
            Mistake.stepSize(0.999),
            Mistake.epsilon(1e-8).get(0),
            Mistake.NO_EXTRAPOLATION,
            Mistake.FLIPPED_EXTRAPOLATION,
            Mistake.NESTEROV_EXTRAPOLATION,
            Mistake.LONG_EXTRAPOLATION,
            Mistake.UNDUE_EXTRAPOLATION)
        .tightAt(PathCase.exact(parabola, true, GeneratedSettings.constant(0.1, 0.25, 10), 3));
  }

  private static void examine(RecordedPath path, Evidence evidence) {
    for (Step step : path.steps()) {
      examine(path.expected(), step, evidence);
    }
  }

  public static void examine(Expectation expected, Step step, Evidence evidence) {
    Norm<double[]> norm = expected.norm();
    double @Primal [] s = Vectors.points(1, step.before().iterate(), -1, step.after().iterate());
    double size = norm.dual(step.after().momentum());
    double length = size > 0 ? expected.eta(step) : 0;
    double allowance = expected.stepError(step);

    evidence.at(step.t()).atMost("‖w_t − w_{t+1}‖ ≤ η", norm.primal(s), length, allowance);
    if (size > 0) {
      // With the line above, this forces the length to be η exactly.
      double along = Vectors.pair(Vectors.over(step.after().momentum(), size), s);
      evidence.equal("⟨m/‖m‖, w_t − w_{t+1}⟩ = η", along, length, allowance);
    }
    double lead = expected.reference().lead();
    double @Primal [] due = Vectors.points(1, step.after().iterate(), -lead, s);
    evidence.equal(
        "the query is w_{t+1} − lead·(w_t − w_{t+1})",
        norm.primal(Vectors.points(1, step.after().query(), -1, due)),
        0,
        lead * allowance + expected.moveError(step.after().query(), lead * length));
  }
}
