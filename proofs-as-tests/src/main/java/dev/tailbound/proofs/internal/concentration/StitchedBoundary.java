package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.concentration.Freedman;
import dev.tailbound.concentration.UniformBoundary;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.claim.PropertyClaim;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/**
 * A martingale ever crosses the {@link UniformBoundary} with probability at most δ. The check is
 * exact up to each game's horizon, against the best adversary.
 *
 * <p>Source: what Lemma 11 would need in order to hold for all k with a moving variance.
 */
public final class StitchedBoundary extends PropertyClaim<LatticeGame> {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds(
            "uniform-boundary", "a boundary that holds at every step, with no horizon")
        .provedAs("uniform_freedman", "finite trees");
  }

  @Override
  public void examine(LatticeGame game, Kernel kernel, Evidence evidence) {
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
        Experiment.ROUNDING * game.delta());
  }

  @Override
  public Arbitrary<LatticeGame> inputs() {
    return Arbitraries.<LatticeGame>oneOf(
        LatticeGame.arbitrary(false), LatticeGame.arbitrary(true));
  }

  @Override
  public List<LatticeGame> equalityCases() {
    return List.of(
        LatticeGame.independent(1, 1, 1024, false, 0.05),
        LatticeGame.independent(1, 1, 256, false, 1e-12),
        LatticeGame.independent(1, 1, 1024, true, 0.9));
  }

  @Override
  protected int defaultCases() {
    return 200;
  }

  @Override
  public List<Mutant<LatticeGame>> mutants() {
    return List.of(
        new Mutant<LatticeGame>(
            "Lemma 11 at every step",
            (game, kernel, evidence) ->
                compare(
                    game,
                    k ->
                        Freedman.scalar(game.range(), k * game.stepVariance())
                            .deviation(game.delta()),
                    evidence)),
        new Mutant<LatticeGame>(
            "80% of the boundary",
            (game, kernel, evidence) -> compare(game, k -> 0.8 * height(game, k), evidence)));
  }
}
