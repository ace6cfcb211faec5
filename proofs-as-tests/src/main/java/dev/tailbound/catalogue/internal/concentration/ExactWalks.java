package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.Barrier;
import dev.tailbound.concentration.FiniteLaw;
import dev.tailbound.concentration.LatticeWalk;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongToDoubleFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * The dynamic programmes of {@link LatticeWalk} equal sums over every path. The claims about tails
 * rest on them, and would all pass if they understated a probability.
 */
public final class ExactWalks {
  /** The law of the value {@code first} with the chance, and otherwise {@code second}. */
  record Coin(int first, int second, double chance) {
    FiniteLaw law() {
      return FiniteLaw.of(new long[] {first, second}, new double[] {chance, 1 - chance});
    }

    double mean(LongToDoubleFunction f) {
      return chance * f.applyAsDouble(first) + (1 - chance) * f.applyAsDouble(second);
    }
  }

  /** The barrier at step k has the height level + k/2, so that sums often touch it. */
  record Input(List<Coin> coins, int steps, double level, boolean twoSided, double delta) {
    int choice(int step, long sum) {
      return Math.floorMod(step + sum, coins.size());
    }

    boolean crossed(int step, long sum) {
      return (double) (twoSided ? Math.abs(sum) : sum) > level + step / 2.0;
    }

    /** Returns E f(S_T), given S_step = sum. */
    double mean(int step, long sum, LongToDoubleFunction f) {
      return step == steps
          ? f.applyAsDouble(sum)
          : coins.get(choice(step + 1, sum)).mean(x -> mean(step + 1, sum + x, f));
    }

    /** Returns the chance of crossing from there, under the strategy or the best adversary. */
    double crossing(int step, long sum, boolean adversary) {
      double best = step > 0 && crossed(step, sum) ? 1 : 0;
      for (int i = 0; i < coins.size() && step < steps && best < 1; i++) {
        if (adversary || i == choice(step + 1, sum)) {
          best = Math.max(best, coins.get(i).mean(x -> crossing(step + 1, sum + x, adversary)));
        }
      }
      return best;
    }
  }

  private ExactWalks() {}

  public static PropertyClaim<Input> claim() {
    Arbitrary<Integer> value = Reals.integers(-4, 4);
    Arbitrary<Coin> coin =
        Combinators.combine(value, value, Reals.between(0.05, 0.95)).<Coin>as(Coin::new);
    return Claim.<Input>forAll(
            ClaimInfo.holds("exact-tails", "a lattice walk's tails are the sums over its paths")
                .by(CheckedBy.SHIPPED_CODE, CheckedBy.EXACT_LAW),
            Combinators.combine(
                    coin.list().ofMinSize(1).ofMaxSize(3),
                    Reals.integers(1, 5),
                    Reals.integers(-1, 5).<Double>map(Integer::doubleValue),
                    Arbitraries.<Boolean>of(false, true),
                    Reals.between(0.01, 0.99))
                .<Input>as(Input::new),
            (input, evidence) -> examine(input, input.level, 0, evidence))
        .cases(100)
        .mutant("touching counts as crossing", (in, e) -> examine(in, in.level - 0.25, 0, e))
        .mutant("the strategy counts steps from 0", (in, e) -> examine(in, in.level, -1, e));
  }

  private static void examine(Input input, double level, int shift, Evidence evidence) {
    List<FiniteLaw> laws = input.coins.stream().<FiniteLaw>map(Coin::law).toList();
    LatticeWalk walk = LatticeWalk.adaptive(laws, (step, sum) -> input.choice(step + shift, sum));
    IntToDoubleFunction height = k -> level + k / 2.0;
    Barrier barrier = input.twoSided ? Barrier.outside(height) : Barrier.above(height);
    evidence.equal(
        "the chance of crossing",
        walk.crossing(input.steps, barrier)[input.steps],
        input.crossing(0, 0, false));
    evidence.equal(
        "the best adversary's chance",
        LatticeWalk.worstCrossing(laws, input.steps, barrier),
        input.crossing(0, 0, true));

    FiniteLaw sum = walk.sum(input.steps);
    double mean = input.mean(0, 0, s -> (double) s);
    double square = input.mean(0, 0, s -> (double) (s * s));
    double moments = Rounding.DOUBLE.ofTerms(1, square);
    evidence.equal("E S_T", sum.mean(), mean, moments);
    evidence.equal("Var S_T", sum.variance(), square - mean * mean, moments);
    DoubleUnaryOperator tail = y -> input.mean(0, 0, s -> (double) s > y ? 1 : 0);
    evidence.equal("P(S_T > y)", sum.tail(level), tail.applyAsDouble(input.level));
    double quantile = sum.deviation(input.delta);
    evidence.atMost("P(S_T > the quantile) ≤ δ", tail.applyAsDouble(quantile), input.delta);
    evidence.atMost("δ ≤ P(S_T ≥ the quantile)", input.delta, tail.applyAsDouble(quantile - 1));

    int up = input.steps;
    int down = input.coins.size();
    FiniteLaw centred = FiniteLaw.centred(up, down);
    evidence.equal("a centred law has the mean 0", centred.mean(), 0, Rounding.DOUBLE.ofTerms(up));
    evidence.equal("a centred law has the variance up·down", centred.variance(), up * down);
  }
}
