package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Refutation;
import java.util.List;

/**
 * The slide "Stability" prints x_t − x_{t−1} = α_t·(x_t − w_t)/A_{t−1}, which has the wrong sign
 * wherever x moves. Its conclusion, a move of O(1/t), stands: see {@link Stability}.
 */
public final class PrintedStability extends Refutation {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.refuted("stability:printed", "x_t − x_{t−1} = α_t(x_t − w_t)/A_{t−1}")
        .provedAs("stability_printed_false", "");
  }

  @Override
  protected List<Witness> witnesses(Kernel kernel) {
    Episode steep =
        new Episode(
            2, Bowl.Curve.LINEAR, 100, Episode.Jitter.RANDOM, 0, Episode.Weighting.UNIFORM, 0);
    Contest input = new Contest(Arena.interval(1), steep, Contest.Contestant.FIXED_STEP, 0);
    Evidence printed = new Evidence();
    Stability.examine(input, kernel, -1, Scrutiny.honest(printed));
    Evidence corrected = new Evidence();
    Stability.examine(input, kernel, 1, Scrutiny.honest(corrected));
    return List.of(
        new Witness(
            "unit weights and the points w_1 = 1, w_2 = −1, so that x_2 = 0",
            printed,
            "w_t − x_t in place of x_t − w_t",
            corrected));
  }
}
