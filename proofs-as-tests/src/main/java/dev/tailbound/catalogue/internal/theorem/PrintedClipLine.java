package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import java.util.List;

/**
 * Theorem 3 of Cutkosky and Mehta (2021), for Algorithm 1 as printed. Its clip line gives g_t the
 * length min(τ, ‖∇f(w_1, z_t)‖), where w_t is meant. From a start near a maximum every gradient is
 * then tiny, and the momentum never catches up.
 */
public final class PrintedClipLine {

  private PrintedClipLine() {}

  public static Claim claim() {
    return Claim.refutedBy(
        ClaimInfo.refuted(
                "theorem-3:printed", "Theorem 3, with the clip line measuring the gradient at w_1")
            .thoroughOnly()
            .by(CheckedBy.SHIPPED_CODE),
        PrintedClipLine::witnesses);
  }

  static List<Claim.Witness> witnesses(Kernel kernel) {
    CosineRun run = CosineRun.of(Method.NSGD, 1e-7, 1e-8, Math.PI - 0.01);
    double length = Math.min(run.plan().tau(), Math.sin(run.start()));
    Evidence printed = new Evidence();
    Evidence corrected = new Evidence();
    run.examine(kernel, slope -> Math.signum(slope) * length, new Evidence(), printed);
    run.examine(kernel, slope -> slope, new Evidence(), corrected);
    return List.of(new Claim.Witness(run.toString(), printed, "the clip at w_t", corrected));
  }
}
