package dev.tailbound.proofs.internal.shared.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;

class MeanLimitsTest {
  private static final int TRIALS = 60;
  private static final double LEVEL = 0.05;

  private static MeanLimits ofCoins(int heads) {
    Distribution values = new Distribution();
    for (int i = 0; i < TRIALS; i++) {
      values.add(i < heads ? 3 : -1);
    }
    return new MeanLimits(values, -1, 3, LEVEL);
  }

  @Test
  void eachLimitIsWrongNoMoreOftenThanItsLevelSummedOverEveryOutcome() {
    double[] lower =
        IntStream.rangeClosed(0, TRIALS).mapToDouble(k -> ofCoins(k).lower()).toArray();
    double[] upper =
        IntStream.rangeClosed(0, TRIALS).mapToDouble(k -> ofCoins(k).upper()).toArray();
    double worst = 0;
    for (int percent = 1; percent < 100; percent++) {
      BinomialDistribution law = new BinomialDistribution(TRIALS, percent / 100.0);
      double mean = 4 * percent / 100.0 - 1;
      double above = 0;
      double below = 0;
      for (int heads = 0; heads <= TRIALS; heads++) {
        above += lower[heads] > mean ? law.probability(heads) : 0;
        below += upper[heads] < mean ? law.probability(heads) : 0;
      }
      worst = Math.max(worst, Math.max(above, below));
    }
    assertTrue(worst <= LEVEL, "wrong with the chance " + worst);
    assertTrue(worst > LEVEL / 20, "needlessly wide, at " + worst);
  }

  @Test
  void aLimitNeedsItsEndOfTheRange() {
    Distribution values = ofCoins(30).values();
    assertEquals(Double.POSITIVE_INFINITY, new MeanLimits(values, -1, 2, LEVEL).upper());
    assertEquals(Double.NEGATIVE_INFINITY, new MeanLimits(values, 0, 3, LEVEL).lower());
  }
}
