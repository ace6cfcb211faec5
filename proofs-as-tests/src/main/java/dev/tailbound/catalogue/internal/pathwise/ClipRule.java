package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Settings;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.reference.Mistake;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;

/**
 * The gradient that enters the momentum is ĝ = g·min(1, τ/‖g‖_*). So ‖ĝ‖_* ≤ τ and ‖ĝ − g‖_* =
 * (‖g‖_* − τ)₊.
 *
 * <p>Source: the clip line of Algorithms 1 and 2, corrected. No hypotheses. ĝ is recovered from two
 * successive momenta, so it is the one that was really used.
 */
public final class ClipRule {
  public static final ClaimInfo INFO =
      ClaimInfo.holds("clip", "the momentum takes in g·min(1, τ/‖g‖), and nothing else")
          .by(CheckedBy.SHIPPED_CODE)
          .provedAs("clip_norms", "");

  private ClipRule() {}

  public static PropertyClaim<PathCase> claim() {
    Landscape steep = Landscape.line(new Cubic(5, 1, 0), 0, 0);
    return RecordedPath.claim(
            INFO,
            ClipRule::examine,
            Mistake.NO_CLIP,
            Mistake.COORDINATE_CLIP,
            Mistake.CLIP_SCALES_UP,
            Mistake.CLIP_AFTER_MOMENTUM,
            Mistake.wrongNorm(2).get(0),
            Mistake.epsilon(1e-6).get(1),
            Mistake.WARM_START,
            Mistake.SHOWN_BIAS_CORRECTION,
            Mistake.STORED_BIAS_CORRECTION)
        .tightAt(PathCase.exact(steep, false, GeneratedSettings.constant(0.1, 0.5, 1), 3));
  }

  private static void examine(RecordedPath path, Evidence evidence) {
    for (Step step : path.steps()) {
      examine(path.expected(), step, evidence);
    }
  }

  public static void examine(Expectation expected, Step step, Evidence evidence) {
    Norm<double[]> norm = expected.norm();
    Settings settings = expected.settings();
    double @Dual [] used =
        Vectors.over(
            Vectors.gradients(
                1, step.after().momentum(), -settings.beta(), step.before().momentum()),
            settings.alpha());
    double allowance = expected.momentumError(step) / settings.alpha();
    double size = norm.dual(step.gradient());

    evidence.at(step.t()).atMost("‖ĝ‖ ≤ τ", norm.dual(used), settings.tau(), allowance);
    evidence.equal(
        "ĝ = g·min(1, τ/‖g‖)",
        norm.dual(Vectors.gradients(1, used, -1, expected.reference().clip(step.gradient()))),
        0,
        allowance);
    if (Double.isFinite(size)) {
      evidence.equal(
          "‖ĝ − g‖ = (‖g‖ − τ)₊",
          norm.dual(Vectors.gradients(1, used, -1, step.gradient())),
          Math.max(0, size - settings.tau()),
          allowance + Rounding.DOUBLE.ofNorm(used.length) * size);
    }
  }
}
