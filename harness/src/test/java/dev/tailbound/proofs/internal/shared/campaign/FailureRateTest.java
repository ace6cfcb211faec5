package dev.tailbound.proofs.internal.shared.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.proofs.Verdict;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;

class FailureRateTest {
  @Test
  void eachLimitLeavesItsLevelInTheBinomialTail() {
    FailureRate rate = new FailureRate(30, 200, FailureRate.LEVEL);
    assertEquals(
        1,
        new BinomialDistribution(200, rate.upperLimit()).cumulativeProbability(30)
            / FailureRate.LEVEL,
        1e-6);
    assertEquals(
        1,
        new BinomialDistribution(200, 1 - rate.lowerLimit()).cumulativeProbability(170)
            / FailureRate.LEVEL,
        1e-6);
  }

  @Test
  void aVerdictNeedsALimitOnItsSide() {
    assertEquals(346, FailureRate.trialsToShow(0.05, FailureRate.LEVEL));
    assertEquals(Verdict.HOLDS, new FailureRate(0, 346, FailureRate.LEVEL).against(0.05));
    assertEquals(Verdict.INCONCLUSIVE, new FailureRate(0, 345, FailureRate.LEVEL).against(0.05));
    assertEquals(Verdict.INCONCLUSIVE, new FailureRate(10, 100, FailureRate.LEVEL).against(0.05));
    assertEquals(Verdict.REFUTED, new FailureRate(100, 100, FailureRate.LEVEL).against(0.05));
  }
}
