package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.convex.ConvexFunction;
import dev.tailbound.proofs.convex.ConvexScenario;
import java.util.List;

/**
 * The slide "Stability" prints x_t − x_{t−1} = α_t·(x_t − w_t)/A_{t−1}, which has the wrong sign
 * wherever x moves. Its conclusion, a move of O(1/t), stands: see {@link Stability}.
 */
public final class PrintedStability {

  private PrintedStability() {}

  public static Claim claim() {
    return Claim.refutedBy(
        ClaimInfo.refuted("stability:printed", "x_t − x_{t−1} = α_t(x_t − w_t)/A_{t−1}")
            .by(CheckedBy.SHIPPED_CODE)
            .provedAs("stability_printed_false", ""),
        PrintedStability::witnesses);
  }

  static List<Claim.Witness> witnesses(Kernel unused) {
    ConvexScenario steep =
        new ConvexScenario(
            2,
            ConvexFunction.Profile.LINEAR,
            100,
            ConvexScenario.Jitter.RANDOM,
            0,
            ConvexScenario.Weighting.UNIFORM,
            0);
    ConversionCase input =
        new ConversionCase(
            DomainChoice.interval(1), steep, ConversionCase.LearnerKind.FIXED_STEP, 0);
    Evidence printed = new Evidence();
    Stability.examine(input, -1, printed);
    Evidence corrected = new Evidence();
    Stability.examine(input, 1, corrected);
    return List.of(
        new Claim.Witness(
            "unit weights and the points w_1 = 1, w_2 = −1, so that x_2 = 0",
            printed,
            "w_t − x_t in place of x_t − w_t",
            corrected));
  }
}
