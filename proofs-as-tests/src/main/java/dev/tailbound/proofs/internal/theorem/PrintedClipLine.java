package dev.tailbound.proofs.internal.theorem;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Refutation;
import java.util.List;

/**
 * Theorem 3 of Cutkosky and Mehta (2021), for Algorithm 1 as printed. Its clip line gives g_t the
 * length min(τ, ‖∇f(w_1, z_t)‖), where w_t is meant. From a start near a maximum every gradient is
 * then tiny, and the momentum never catches up.
 */
public final class PrintedClipLine extends Refutation {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.refuted(
            "theorem-3:printed", "Theorem 3, with the clip line measuring the gradient at w_1")
        .thoroughOnly();
  }

  @Override
  protected List<Witness> witnesses(Kernel kernel) {
    CosineRun run = CosineRun.of(Method.NSGD, 1e-7, 1e-8, Math.PI - 0.01);
    double length = Math.min(run.plan().tau(), Math.sin(run.start()));
    Evidence printed = new Evidence();
    Evidence corrected = new Evidence();
    run.examine(kernel, slope -> Math.signum(slope) * length, new Evidence(), printed);
    run.examine(kernel, slope -> slope, new Evidence(), corrected);
    return List.of(new Witness(run.toString(), printed, "the clip at w_t", corrected));
  }
}
