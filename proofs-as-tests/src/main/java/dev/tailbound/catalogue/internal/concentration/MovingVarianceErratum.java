package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.Barrier;
import dev.tailbound.concentration.FiniteLaw;
import dev.tailbound.concentration.Freedman;
import dev.tailbound.concentration.LatticeWalk;
import dev.tailbound.concentration.UniformBoundary;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Lemma 11 is false if it is read as one event for all k, with the variance summed only to k. The
 * ±1 walk crosses 2l/3 + √(2kl), l = log(1/δ), with a probability that tends to 1. This finds the
 * first horizon at which that probability exceeds δ.
 *
 * <p>For each fixed k it is true, and that is all the paper uses. See {@link ScalarFreedman}.
 */
public final class MovingVarianceErratum {
  private static final int LONGEST = 600;
  private static final LatticeWalk WALK = LatticeWalk.independent(FiniteLaw.centred(1, 1));

  private MovingVarianceErratum() {}

  public static Claim claim() {
    return Claim.refutedBy(
        ClaimInfo.refuted(
                "lemma-11:printed", "Lemma 11 for all k at once, the variance summed to k")
            .by(CheckedBy.EXACT_LAW)
            .provedAs("lemma_11_printed_false", "at δ = 0.6, T = 124"),
        MovingVarianceErratum::witnesses);
  }

  static List<Claim.Witness> witnesses(Kernel kernel) {
    return List.of(
        witness(
            0.05,
            "the variance summed to T",
            steps -> Barrier.above(k -> Freedman.scalar(1, steps).deviation(0.05))),
        witness(
            0.6,
            "the uniform boundary",
            steps -> Barrier.above(k -> UniformBoundary.scalar(1).deviation(k, 0.6))));
  }

  private static Claim.Witness witness(
      double delta, String correction, IntFunction<Barrier> corrected) {
    double l = Math.log(1 / delta);
    double[] crossed = WALK.crossing(LONGEST, Barrier.above(k -> 2 * l / 3 + Math.sqrt(2 * k * l)));
    int steps = 1;
    while (steps < LONGEST && crossed[steps] <= delta) {
      steps++;
    }
    return new Claim.Witness(
        "the ±1 walk, δ = " + delta + ", first at T = " + steps,
        compare(crossed[steps], delta),
        correction,
        compare(WALK.crossing(steps, corrected.apply(steps))[steps], delta));
  }

  private static Evidence compare(double probability, double delta) {
    Evidence evidence = new Evidence();
    evidence.atMost("P(crossing by T) ≤ δ", probability, delta, ExactSetting.ROUNDING * delta);
    return evidence;
  }
}
