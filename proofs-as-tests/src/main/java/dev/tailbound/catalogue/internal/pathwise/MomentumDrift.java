package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.reference.Mistake;

/**
 * Moving the iterate costs the momentum little. With M_t = α Σ_{j≤t} β^(t−j)(ĝ_j − ∇F(x_j)),
 *
 * <pre>‖m_t − ∇F(w_t) + β^t ∇F(w_1) − M_t‖_* ≤ B_t</pre>
 *
 * on every path. Here B_1 = 0 and B_t = β·B_{t−1} + βLη_{t−1} for Algorithm 1, or β·B_{t−1} +
 * βρη²_{t−1}/(2α) for Algorithm 2. For a constant η, B_t rises to the sharp drift A*.
 *
 * <p>Source: the deterministic half of the proofs of Theorems 2 and 5. It needs L, or ρ, and no
 * bound on the gradients. Equality holds for F′ = w, and for F′ = 1 + w²/2, while the iterate moves
 * one way.
 */
public final class MomentumDrift {
  public static final ClaimInfo INFO =
      ClaimInfo.holds(
              "momentum-drift", "noise aside, the momentum lags by βLη/α, or βρη²/(2α²) for NIGT")
          .by(CheckedBy.SHIPPED_CODE)
          .provedAs("momentum_drift_scheduled", "");

  private MomentumDrift() {}

  public static PropertyClaim<PathCase> claim() {
    GeneratedSettings settings = GeneratedSettings.constant(0.05, 0.25, 50);
    return RecordedPath.claim(
            INFO,
            MomentumDrift::examine,
            Mistake.SWAPPED_WEIGHTS,
            Mistake.DROPPED_ALPHA,
            Mistake.NO_EXTRAPOLATION,
            Mistake.FLIPPED_EXTRAPOLATION)
        .tightAt(PathCase.exact(Landscape.line(new Cubic(0, 1, 0), 3, 0), false, settings, 20))
        .tightAt(PathCase.exact(Landscape.line(new Cubic(1, 0, 1), 0.5, 0), true, settings, 20))
        .understated(DriftTracker.FIRST_ORDER, 0.99)
        .understated(DriftTracker.SECOND_ORDER, 0.99);
  }

  private static void examine(RecordedPath path, Evidence evidence) {
    DriftTracker tracker = new DriftTracker(path.expected(), path.objective());
    for (Step step : path.steps()) {
      tracker.examine(step, evidence);
    }
  }
}
