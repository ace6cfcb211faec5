package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import java.util.List;

/**
 * Theorem 6 of Cutkosky and Mehta (2021) as printed: after burn-in, ‖m_t − ∇F(x_t)‖ ≤ 2E. Its proof
 * bounds the error at w_t. The query x_t lies βη/α from there, which is of the order of √E.
 */
public final class PrintedQueryPoint {

  private PrintedQueryPoint() {}

  public static Claim claim() {
    return Claim.refutedBy(
        ClaimInfo.refuted(
                "theorem-6:printed", "Theorem 6, with the gradient taken at the query x_t")
            .thoroughOnly()
            .by(CheckedBy.SHIPPED_CODE),
        PrintedQueryPoint::witnesses);
  }

  static List<Claim.Witness> witnesses(Kernel kernel) {
    CosineRun run = CosineRun.of(Method.NIGT, 4e-8, 1e-8, 0.3);
    Evidence printed = new Evidence();
    Evidence corrected = new Evidence();
    run.examine(kernel, slope -> slope, printed, corrected);
    return List.of(new Claim.Witness(run.toString(), printed, "the gradient at w_t", corrected));
  }
}
