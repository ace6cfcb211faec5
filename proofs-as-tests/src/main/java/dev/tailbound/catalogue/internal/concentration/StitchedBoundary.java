package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.Freedman;
import dev.tailbound.concentration.UniformBoundary;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import net.jqwik.api.Arbitraries;

/**
 * A martingale ever crosses the {@link UniformBoundary} with probability at most δ. The check is
 * exact up to each game's horizon, against the best adversary.
 *
 * <p>Source: what Lemma 11 would need in order to hold for all k with a moving variance.
 */
public final class StitchedBoundary {

  private StitchedBoundary() {}

  public static PropertyClaim<LatticeGame> claim() {
    return Claim.<LatticeGame>forAll(
            ClaimInfo.holds(
                    "uniform-boundary", "a boundary that holds at every step, with no horizon")
                .by(CheckedBy.EXACT_LAW)
                .provedAs("uniform_freedman", ""),
            Arbitraries.<LatticeGame>oneOf(
                LatticeGame.arbitrary(false), LatticeGame.arbitrary(true)),
            StitchedBoundary::examine)
        .including(
            List.of(
                LatticeGame.independent(1, 1, 1024, false, 0.05),
                LatticeGame.independent(1, 1, 256, false, 1e-12),
                LatticeGame.independent(1, 1, 1024, true, 0.9)))
        .cases(200)
        .mutant(
            "Lemma 11 at every step",
            (game, evidence) ->
                compare(
                    game,
                    k ->
                        Freedman.scalar(game.range(), k * game.stepVariance())
                            .deviation(game.delta()),
                    evidence))
        .mutant(
            "80% of the boundary",
            (game, evidence) -> compare(game, k -> 0.8 * height(game, k), evidence));
  }

  static void examine(LatticeGame game, Evidence evidence) {
    compare(game, k -> height(game, k), evidence);
  }

  private static double height(LatticeGame game, int step) {
    UniformBoundary boundary =
        game.twoSided()
            ? UniformBoundary.vector(Smoothness.HILBERT, game.range())
            : UniformBoundary.scalar(game.range());
    return boundary.deviation(step * game.stepVariance(), game.delta());
  }

  private static void compare(LatticeGame game, IntToDoubleFunction height, Evidence evidence) {
    evidence.atMost(
        "P(the boundary is crossed) ≤ δ",
        game.chanceOfCrossing(height),
        game.delta(),
        ExactSetting.ROUNDING * game.delta());
  }
}
