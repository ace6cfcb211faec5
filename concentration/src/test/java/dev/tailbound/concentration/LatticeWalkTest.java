package dev.tailbound.concentration;

import static dev.tailbound.concentration.Expect.close;
import static dev.tailbound.concentration.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LatticeWalkTest {
  private static final FiniteLaw COIN = FiniteLaw.centred(1, 1);
  private static final LatticeWalk WALK = LatticeWalk.independent(COIN);

  @Test
  void aLawKnowsItsMomentsAndTails() {
    FiniteLaw law = FiniteLaw.of(new long[] {4, -6, 2, 4}, new double[] {0.125, 0.25, 0.5, 0.125});
    assertEquals(0.5, law.mean());
    assertEquals(14.75, law.variance());
    assertEquals(0.25, law.tail(2));
    assertEquals(0.75, law.tail(1.9));
    assertEquals(2, law.deviation(0.25));
    assertEquals(4, law.deviation(0.24));
    assertEquals(6, law.deviation(0.24, x -> (double) Math.abs(x)));
    assertEquals("{3: 0.25, -1: 0.75}", FiniteLaw.centred(3, 1).toString());
  }

  @Test
  void sumsAreBinomialFarIntoTheTail() {
    FiniteLaw sum = LatticeWalk.independent(FiniteLaw.centred(999_999, 1)).sum(50);
    BinomialDistribution spikes = new BinomialDistribution(null, 50, 1e-6);
    for (int k : new int[] {0, 1, 7, 40}) {
      long value = k * 1_000_000L - 50;
      double expected = spikes.probability(k);
      // The oracle exponentiates a logarithm of size up to 530.
      assertEquals(expected, sum.probability(x -> x == value), 10 * Expect.ROUNDING * expected);
    }
    assertEquals(1, WALK.sum(0).probability(x -> x == 0));
  }

  @Test
  void crossingObeysTheReflectionPrinciple() {
    double[] crossed = WALK.crossing(60, Barrier.above(k -> 4));
    for (int k : new int[] {0, 4, 5, 31, 60}) {
      close(WALK.sum(k).tail(4) + WALK.sum(k).tail(5), crossed[k]);
    }
    close(crossed[60], LatticeWalk.worstCrossing(List.of(COIN), 60, Barrier.above(k -> 4)));
    assertArrayEquals(
        new double[] {0, 0, 0.5, 0.5, 0.75}, WALK.crossing(4, Barrier.outside(k -> 1)));
  }

  @ParameterizedTest
  @CsvSource({
    "0.8, 97, 0.80065",
    "0.735, 52, 0.73552",
    "0.6, 124, 0.60130",
    "0.5, 179, 0.50024",
    "0.1, 420, 0.100082",
    "0.05, 558, 0.050022",
    "0.01, 1077, 0.0100056"
  })
  void aFixedHorizonBoundFailsWhenUsedAtEveryStep(double delta, int first, double probability) {
    double[] crossed =
        WALK.crossing(first, Barrier.above(k -> Freedman.scalar(1, k).deviation(delta)));
    assertTrue(crossed[first - 1] <= delta && delta < crossed[first]);
    assertEquals(probability, crossed[first], 1e-5 * probability);
  }

  @Test
  void theWorstAdversaryIsTheBestOfAllStrategies() {
    List<FiniteLaw> laws = List.of(FiniteLaw.centred(1, 3), FiniteLaw.centred(3, 1));
    Barrier barrier = Barrier.above(k -> k == 3 ? 2 : 4);
    double best = 0;
    for (int code = 0; code < 1 << 12; code++) {
      int bits = code;
      // Step t starts from one of 1, 4 or 7 sums, 2 apart.
      LatticeWalk.Strategy strategy =
          (t, sum) -> (bits >> ((t == 3 ? 5 : t - 1) + (int) (sum + 3L * (t - 1)) / 2)) & 1;
      best = Math.max(best, LatticeWalk.adaptive(laws, strategy).crossing(3, barrier)[3]);
    }
    assertEquals(best, LatticeWalk.worstCrossing(laws, 3, barrier));
    for (FiniteLaw law : laws) {
      assertTrue(best > LatticeWalk.independent(law).crossing(3, barrier)[3]);
    }
  }

  @Test
  void aStrategySeesOnlySumsThatCanOccur() {
    FiniteLaw stay = FiniteLaw.of(new long[] {0}, new double[] {1});
    LatticeWalk walk = LatticeWalk.adaptive(List.of(stay, COIN), (t, sum) -> sum == 0 ? 0 : 9);
    assertEquals(0, walk.sum(5).variance());
    assertEquals(0, LatticeWalk.independent(stay).sum(5).mean());
  }

  @Test
  void refusesBadInputAndEndlessWork() {
    refused("2 values but 1", () -> FiniteLaw.of(new long[2], new double[] {1}));
    refused("total", () -> FiniteLaw.of(new long[2], new double[] {0.5, 0.499999}));
    refused("total", () -> FiniteLaw.of(new long[0], new double[0]));
    refused("a probability", () -> FiniteLaw.of(new long[2], new double[] {2, -1}));
    refused("down", () -> FiniteLaw.centred(1, 0));
    refused("level", () -> COIN.tail(Double.NaN));
    refused("laws", () -> LatticeWalk.adaptive(List.of(), (t, sum) -> 0));
    refused("index 1 of 1", () -> LatticeWalk.adaptive(List.of(COIN), (t, sum) -> 1).sum(1));
    refused("index -1", () -> LatticeWalk.adaptive(List.of(COIN), (t, sum) -> -1).sum(1));
    refused("NaN at step 1", () -> WALK.crossing(1, Barrier.above(k -> Double.NaN)));
    refused("9e8", () -> LatticeWalk.independent(FiniteLaw.centred(1, 900_000_001)));
    Barrier barrier = Barrier.above(k -> 1);
    refused("steps", () -> WALK.sum(-1));
    refused("steps", () -> WALK.crossing(-1, barrier));
    refused("steps", () -> LatticeWalk.worstCrossing(List.of(COIN), -1, barrier));
    refused("1e10, but is 4.0E10", () -> new Lattice(List.of(COIN)).requireFeasible(200_000));
    List<FiniteLaw> wide = List.of(COIN, FiniteLaw.centred(9_999_998, 2));
    refused("1e7, but is 2.0E7", () -> new Lattice(wide).requireFeasible(2));
  }
}
