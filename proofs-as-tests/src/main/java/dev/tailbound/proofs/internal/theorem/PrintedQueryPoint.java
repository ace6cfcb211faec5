package dev.tailbound.proofs.internal.theorem;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Refutation;
import java.util.List;

/**
 * Theorem 6 of Cutkosky and Mehta (2021) as printed: after burn-in, ‖m_t − ∇F(x_t)‖ ≤ 2E. Its proof
 * bounds the error at w_t. The query x_t lies βη/α from there, which is of the order of √E.
 */
public final class PrintedQueryPoint extends Refutation {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.refuted(
            "theorem-6:printed", "Theorem 6, with the gradient taken at the query x_t")
        .thoroughOnly();
  }

  @Override
  protected List<Witness> witnesses(Kernel kernel) {
    CosineRun run = CosineRun.of(Method.NIGT, 4e-8, 1e-8, 0.3);
    Evidence printed = new Evidence();
    Evidence corrected = new Evidence();
    run.examine(kernel, slope -> slope, printed, corrected);
    return List.of(new Witness(run.toString(), printed, "the gradient at w_t", corrected));
  }
}
