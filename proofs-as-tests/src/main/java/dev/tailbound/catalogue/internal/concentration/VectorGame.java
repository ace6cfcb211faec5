package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** A vector martingale whose directions an adversary picks. */
record VectorGame(VectorAdversary adversary, List<Spike> spikes, double delta)
    implements ExactSetting<Increments> {
  /** A step of this size with a probability of at most 1/2, and otherwise one that centres it. */
  record Spike(double probability, double size) {
    double calm() {
      return -size * probability / (1 - probability);
    }
  }

  static Arbitrary<VectorGame> arbitrary(Arbitrary<Double> primalExponents) {
    Arbitrary<Double> chances =
        Arbitraries.<Double>oneOf(Arbitraries.<Double>just(0.5), Reals.magnitudes(-12, -2));
    Arbitrary<Spike> spike =
        Combinators.combine(chances, Reals.between(1, 2)).<Spike>as(Spike::new);
    Arbitrary<List<Spike>> spikes = spike.list().ofMinSize(1).ofMaxSize(6);
    return Combinators.combine(
            VectorAdversary.arbitrary(primalExponents), spikes, ExactSetting.deltas())
        .<VectorGame>as(VectorGame::new);
  }

  @Override
  public Increments hypotheses() {
    Smoothness smoothness = adversary.smoothness();
    double range = 0;
    double variance = 0;
    double powerSum = 0;
    for (Spike spike : spikes) {
      double stepVariance = -spike.size() * spike.calm();
      range = Math.max(range, spike.size());
      variance += stepVariance;
      powerSum += Math.pow(stepVariance, smoothness.exponent() / 2);
    }
    return new Increments(smoothness, range, variance, powerSum);
  }

  @Override
  public void judge(double deviation, Evidence evidence) {
    List<VectorAdversary.Coin> coins = new ArrayList<>();
    for (Spike spike : spikes) {
      coins.add(new VectorAdversary.Coin(spike.probability(), spike.size(), spike.calm()));
    }
    adversary.judge(coins, true, lenientDelta(), deviation, evidence);
  }
}
