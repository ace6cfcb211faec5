package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.convex.ConvexScenario;
import dev.tailbound.proofs.convex.Round;
import java.util.List;

/**
 * The slide "Stability" prints x_t − x_{t−1} = α_t·(x_t − w_t)/A_{t−1}, which has the wrong sign
 * wherever x moves. Its conclusion, a move of O(1/t), stands: see {@link Stability}.
 */
public final class PrintedStability {

  private static final String PRINTED = "x_t − x_{t−1} = α_t(x_t − w_t)/A_{t−1}";

  private PrintedStability() {}

  public static Claim claim() {
    return Claim.refutedBy(
        ClaimInfo.refuted("stability:printed", PRINTED)
            .by(CheckedBy.SHIPPED_CODE)
            .provedAs("stability_printed_false", ""),
        PrintedStability::witnesses);
  }

  private static List<Claim.Witness> witnesses(Kernel kernel) {
    ConversionCase input = Stability.jump(ConvexScenario.Weighting.UNIFORM);
    List<Round> path = input.path(input.setup(kernel, Conversion::anytime));
    Round first = path.get(0);
    Round second = path.get(1);
    double move = second.answer()[0] - first.answer()[0];
    double pull = second.alpha() * (second.w()[0] - second.answer()[0]) / first.total();
    Evidence printed = new Evidence();
    printed.at(2).equal(PRINTED, move, -pull);
    Evidence corrected = new Evidence();
    corrected.at(2).equal(Stability.IDENTITY, move, pull);
    return List.of(
        new Claim.Witness(
            "unit weights and the points w_1 = 1, w_2 = −1, so that x_2 = 0",
            printed,
            "w_t − x_t in place of x_t − w_t",
            corrected));
  }
}
