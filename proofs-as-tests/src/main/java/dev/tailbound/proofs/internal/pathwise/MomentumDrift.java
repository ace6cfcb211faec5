package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.problem.Cubic;
import java.util.List;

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
public final class MomentumDrift extends PathClaim {
  static final ClaimInfo INFO =
      ClaimInfo.holds(
              "momentum-drift", "noise aside, the momentum lags by βLη/α, or βρη²/(2α²) for NIGT")
          .provedAs("momentum_drift_scheduled", "");

  @Override
  public ClaimInfo info() {
    return INFO;
  }

  @Override
  void examine(PathCase input, List<Transition> path, Evidence evidence) {
    examine(input, path, 1, evidence);
  }

  private static void examine(
      PathCase input, List<Transition> path, double share, Evidence evidence) {
    DriftLedger ledger = new DriftLedger(input.landscape().objective(), share);
    for (Transition step : path) {
      ledger.examine(step, evidence);
    }
  }

  @Override
  public List<PathCase> equalityCases() {
    Tuning tuning = Tuning.constant(0.05, 0.25, 50);
    return List.of(
        PathCase.exact(Landscape.line(new Cubic(0, 1, 0), 3, 0), false, tuning, 20),
        PathCase.exact(Landscape.line(new Cubic(1, 0, 1), 0.5, 0), true, tuning, 20));
  }

  @Override
  public List<Mutant<PathCase>> mutants() {
    List<Mutant<PathCase>> mutants =
        faulty(
            Fault.SWAPPED_WEIGHTS,
            Fault.DROPPED_ALPHA,
            Fault.NO_EXTRAPOLATION,
            Fault.REVERSED_EXTRAPOLATION);
    mutants.add(understated("99% of Algorithm 1's bound", false));
    mutants.add(understated("99% of Algorithm 2's bound", true));
    return mutants;
  }

  private static Mutant<PathCase> understated(String name, boolean transported) {
    return new Mutant<PathCase>(
        name,
        (input, kernel, evidence) ->
            examine(
                input,
                input.shipped(kernel),
                input.transported() == transported ? 0.99 : 1,
                evidence));
  }
}
