package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** A weighted sum of clipped vectors, whose directions and conditional means an adversary picks. */
record ClippedGame(
    VectorAdversary adversary, double moment, double tau, List<Draw> draws, double delta)
    implements ExactSetting<Truncation> {
  /** X_t is a unit vector times {@code spike} with the probability, and otherwise {@code calm}. */
  record Draw(double weight, double probability, double spike, double calm) {}

  static Arbitrary<ClippedGame> arbitrary(Arbitrary<Double> primalExponents) {
    Arbitrary<Draw> draw =
        Combinators.combine(
                Reals.signed(-2, 1),
                Reals.magnitudes(-12, -1),
                Reals.signed(0, 5),
                Reals.signed(-6, 0))
            .<Draw>as(Draw::new);
    Arbitrary<List<Draw>> draws = draw.list().ofMinSize(1).ofMaxSize(6);
    return Combinators.combine(
            VectorAdversary.arbitrary(primalExponents),
            ClippedLaw.moments(),
            Reals.magnitudes(-2, 3),
            draws,
            ExactSetting.deltas())
        .<ClippedGame>as(ClippedGame::new);
  }

  @Override
  public Truncation hypotheses() {
    List<Truncation.Term> terms = new ArrayList<>();
    for (Draw draw : draws) {
      double power =
          draw.probability() * Math.pow(Math.abs(draw.spike()), moment)
              + (1 - draw.probability()) * Math.pow(Math.abs(draw.calm()), moment);
      terms.add(new Truncation.Term(1, draw.weight(), Math.pow(power, 1 / moment)));
    }
    return new Truncation(adversary.smoothness(), moment, tau, terms);
  }

  @Override
  public void judge(double deviation, Evidence evidence) {
    List<VectorAdversary.Coin> coins = new ArrayList<>();
    for (Draw draw : draws) {
      double mean = draw.probability() * draw.spike() + (1 - draw.probability()) * draw.calm();
      coins.add(
          new VectorAdversary.Coin(
              draw.probability(),
              draw.weight() * (clip(draw.spike()) - mean),
              draw.weight() * (clip(draw.calm()) - mean)));
    }
    adversary.judge(coins, false, lenientDelta(), deviation, evidence);
  }

  private double clip(double value) {
    return Math.max(-tau, Math.min(tau, value));
  }
}
