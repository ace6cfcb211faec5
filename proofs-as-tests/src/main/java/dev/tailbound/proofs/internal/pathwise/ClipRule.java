package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Settings;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.claim.Rounding;
import dev.tailbound.proofs.internal.problem.Cubic;
import dev.tailbound.qual.Dual;
import java.util.List;

/**
 * The gradient that enters the momentum is ĝ = g·min(1, τ/‖g‖_*). So ‖ĝ‖_* ≤ τ and ‖ĝ − g‖_* =
 * (‖g‖_* − τ)₊.
 *
 * <p>Source: the clip line of Algorithms 1 and 2, corrected. No hypotheses. ĝ is recovered from two
 * successive momenta, so it is the one that was really used.
 */
public final class ClipRule extends PathClaim {
  static final ClaimInfo INFO =
      ClaimInfo.holds("clip", "the momentum takes in g·min(1, τ/‖g‖), and nothing else")
          .provedAs("clip_norms", "");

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
    Settings settings = step.update.settings();
    double @Dual [] used =
        Plain.over(
            Plain.gradients(1, step.after.momentum, -settings.beta(), step.before.momentum),
            settings.alpha());
    double allowance = step.momentumError() / settings.alpha();
    double size = norm.dual(step.gradient);

    evidence.at(step.t).atMost("‖ĝ‖ ≤ τ", norm.dual(used), settings.tau(), allowance);
    evidence.equal(
        "ĝ = g·min(1, τ/‖g‖)",
        norm.dual(Plain.gradients(1, used, -1, step.clipped())),
        0,
        allowance);
    if (Double.isFinite(size)) {
      evidence.equal(
          "‖ĝ − g‖ = (‖g‖ − τ)₊",
          norm.dual(Plain.gradients(1, used, -1, step.gradient)),
          Math.max(0, size - settings.tau()),
          allowance + Rounding.DOUBLE.ofNorm(used.length) * size);
    }
  }

  @Override
  public List<PathCase> equalityCases() {
    Landscape steep = Landscape.line(new Cubic(5, 1, 0), 0, 0);
    return List.of(PathCase.exact(steep, false, Tuning.constant(0.1, 0.5, 1), 3));
  }

  @Override
  public List<Mutant<PathCase>> mutants() {
    return faulty(Fault.NO_CLIP, Fault.CLIP_AT_START, Fault.COORDINATE_CLIP);
  }
}
