package dev.tailbound.catalogue.internal.online;

import dev.tailbound.catalogue.internal.arithmetic.Entries;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Loss;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/**
 * Coin betting plays w_{t+1} = Π(w_1 + K_t·θ_t/(t + 1)·v_{t+1}), where K is the wealth, θ the sum
 * of the coins −⟨s_t, v_t⟩/G, and v is AdaGrad-norm on the unit ball. The surrogate s_t is ℓ_t,
 * less any part that pushes outwards where Π moved the point.
 *
 * <p>The learner's state is hidden, so its whole path is compared, under a running bound on the
 * errors. The start is inside the domain, since the surrogate jumps at the boundary.
 */
public final class CoinBettingStep {
  /** The bound on the errors grows several times over in each round. */
  private static final int ROUNDS = 7;

  /** The domain has the radius 1. The losses are from G/2 to G long, and mostly agree. */
  record Input(DomainChoice.Region region, int dimension, double wealth, double bound, int seed) {}

  private CoinBettingStep() {}

  public static PropertyClaim<Input> claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds("coin-betting-step", "coin betting bets and projects by its formulas")
                .by(CheckedBy.SHIPPED_CODE),
            Combinators.combine(
                    Arbitraries.<DomainChoice.Region>of(
                        List.of(
                            DomainChoice.Region.BALL,
                            DomainChoice.Region.BOX,
                            DomainChoice.Region.WHOLE)),
                    Reals.integers(1, 3),
                    Reals.magnitudes(-1, 3),
                    Reals.magnitudes(-9, 9),
                    Reals.integers(0, 9999))
                .<Input>as(Input::new),
            (input, evidence) -> examine(input, 1, true, evidence))
        .cases(200)
        .mutant("G is 1% too large", (in, e) -> examine(in, 1.01, true, e))
        .mutant("the surrogate is the loss itself", (in, e) -> examine(in, 1, false, e));
  }

  private static void examine(Input input, double stretch, boolean reduced, Evidence evidence) {
    int n = input.dimension;
    Space<double[]> space = Space.doubles(evidence.kernel());
    DomainChoice domain = new DomainChoice(input.region, 1, n, 0.25, false);
    double @Primal [] start = domain.start();
    Learner.Player<double[]> player =
        Learner.coinBetting(domain.in(space), stretch * input.bound, input.wealth).start(start);
    double unit = Rounding.DOUBLE.ofNorm(n);
    PlainDescent direction =
        new PlainDescent(
            new DomainChoice(DomainChoice.Region.BALL, 1, n, 0, false),
            ConversionCase.LearnerKind.ADAGRAD,
            2,
            Vectors.zeros(n),
            unit);

    RandomGenerator random = new SplittableRandom(input.seed);
    double @Primal [] outward = Vectors.zeros(n);
    double wealth = input.wealth;
    double heads = 0;
    // Each of these bounds an absolute error, with the losses in units of G.
    double ofOutward = 0;
    double ofSurrogates = 0;
    double ofDirection = 0;
    double ofHeads = 0;
    double ofWealth = 0;
    for (int t = 1; t <= ROUNDS; t++) {
      double[] raw = random.doubles(n, -1, 2).toArray();
      double @Dual [] loss = Vectors.times(random.nextDouble(0.5, 1) / Vectors.norm(raw), raw);
      player.update(Loss.of(space, Vectors.times(input.bound, loss)));

      double push = reduced ? Math.max(0, -Vectors.pair(loss, outward)) : 0;
      double @Dual [] surrogate = Vectors.gradients(1, loss, 1, Vectors.times(push, outward));
      double coin = -Vectors.pair(surrogate, direction.point());
      double ofSurrogate = unit + 2 * ofOutward;
      double ofCoin = unit + ofSurrogate + ofDirection;
      ofWealth = 2 * ofWealth + wealth * (unit + ofCoin + ofHeads / t);
      wealth += coin * wealth * heads / t;
      ofHeads += ofCoin;
      heads += coin;
      direction.update(surrogate, Vectors.zeros(n));
      // √V_t is at least 1/2, so η_t ≤ 2√2. An error moves both the surrogate and η_t.
      ofSurrogates += ofSurrogate;
      ofDirection += 2 * Math.sqrt(2) * (ofSurrogate + ofSurrogates) + direction.error();

      double @Primal [] free =
          Vectors.points(1, start, wealth * heads / (t + 1), direction.point());
      double @Primal [] w = domain.nearest(free);
      double error = unit * (1 + wealth) + ofWealth + wealth * (ofHeads / (t + 1) + ofDirection);
      Entries.equal(evidence.at(t), "w_{t+1} = Π(w_1 + z_{t+1}·v_{t+1})", player.point(), w, error);
      double excess = Vectors.distance(free, w);
      outward = Vectors.unit(Vectors.points(1, free, -1, w), Vectors.zeros(n));
      ofOutward = excess > 0 ? 2 * error / excess : 0;
    }
  }
}
