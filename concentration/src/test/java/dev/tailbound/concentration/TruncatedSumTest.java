package dev.tailbound.concentration;

import static dev.tailbound.concentration.Expect.close;
import static dev.tailbound.concentration.Expect.justAbove;
import static dev.tailbound.concentration.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.core.Smoothness;
import org.junit.jupiter.api.Test;

/** Reference values are the documented formulas in 50-digit decimal arithmetic. */
class TruncatedSumTest {
  private static TruncatedSum sum(double exponent, double constant, double scale) {
    return TruncatedSum.of(new Smoothness(exponent, constant), 1.5, 10 * scale)
        .plus(-0.75, scale)
        .plusRepeated(100, 0.5, 3 * scale);
  }

  @Test
  void matchesReferenceValues() {
    justAbove(287.42580857392113, sum(2, 1, 1).hilbert().deviation(0.05));
    justAbove(105.32953266156112, sum(2, 1, 1).sharp().deviation(0.05));
    justAbove(215.67167605434133, sum(2, 3, 1).sharp().deviation(0.05));
    justAbove(381.18489114351166, sum(2, 9, 1).sharp().deviation(0.05));
    justAbove(1288.3719470843216, sum(2, 3, 1).banach().deviation(0.05));
    justAbove(1378.5857660197876, sum(1.25, 1.75, 1).banach().deviation(0.05));
    justAbove(694.3500907977916, sum(1.75, 1.25, 1).banach().deviation(0.05));
    justAbove(31.71406369460132, sum(2, 1, 1).bias());
    close(3 * 412.5706993127193, sum(2, 3, 1).variance());
    close(4 * 412.5706993127193, sum(1.75, 1.25, 1).variance());
  }

  @Test
  void worksWhereThePowersOfGWouldOverflow() {
    for (double scale : new double[] {1e-250, 1e250}) {
      close(scale * 215.67167605434133, sum(2, 3, scale).sharp().deviation(0.05));
    }
  }

  @Test
  void saysNothingOfADeviationWithinTheBias() {
    assertEquals(1, sum(2, 1, 1).sharp().probability(31));
  }

  @Test
  void addingLeavesTheOriginalEmpty() {
    TruncatedSum empty = TruncatedSum.of(Smoothness.HILBERT, 2, 1);
    close(0.25, empty.plus(1, 1).bias());
    assertEquals(0, empty.sharp().deviation(0.05));
  }

  @Test
  void refusesWhatTheLemmasDoNotCover() {
    refused("2 for Lemma 9*", () -> sum(1.5, 2, 1).sharp());
    refused("2 for Lemma 8", () -> sum(1.5, 1, 1).hilbert());
    refused("1 for Lemma 8", () -> sum(2, 2, 1).hilbert());
    refused("moment", () -> TruncatedSum.of(Smoothness.HILBERT, 1, 1));
    refused("tau", () -> sum(2, 1, 0));
    refused("weight", () -> sum(2, 1, 1).plus(Double.NaN, 1));
    refused("G", () -> sum(2, 1, 1).plus(1, -1));
    refused("count", () -> sum(2, 1, 1).plusRepeated(0, 1, 1));
  }
}
