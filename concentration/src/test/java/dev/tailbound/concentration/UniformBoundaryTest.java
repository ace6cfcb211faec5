package dev.tailbound.concentration;

import static dev.tailbound.concentration.Expect.close;
import static dev.tailbound.concentration.Expect.refused;

import dev.tailbound.core.Smoothness;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UniformBoundaryTest {
  @ParameterizedTest
  @CsvSource({
    "0, 0",
    "1e-300, 0",
    "9, 0",
    "9.000000000000002, 1",
    "18, 1",
    "19, 2",
    "9216, 10",
    "9217, 11"
  })
  void followsItsFormulaInEachEpoch(double variance, int j) {
    double x = Math.log((j + 1) * (j + 2) / 0.05);
    close(
        x + 3 * Math.sqrt(2 * Math.pow(2, j) * x),
        UniformBoundary.scalar(3).deviation(variance, 0.05));
    x += Math.log(2);
    close(
        x + 3 * Math.sqrt(2 * 5 * Math.pow(2, j) * x),
        UniformBoundary.vector(new Smoothness(2, 5), 3).deviation(variance, 0.05));
  }

  @Test
  void convertsBothWays() {
    UniformBoundary boundary = UniformBoundary.scalar(1);
    close(0.05, boundary.probability(100, boundary.deviation(100, 0.05)));
    close(-5000, boundary.logProbability(100, boundary.deviationAtLog(100, -5000)));
  }

  @Test
  void reachesEpochsWhoseBudgetIsNoDouble() {
    double x = Math.log(2001 * 2002 / 0.05);
    close(Math.sqrt(2 * x), UniformBoundary.scalar(0x1p-1000).deviation(1, 0.05));
  }

  @Test
  void refusesBadArguments() {
    refused("range", () -> UniformBoundary.scalar(0));
    refused("variance", () -> UniformBoundary.scalar(1).deviation(Double.NaN, 0.05));
    refused("exponent", () -> UniformBoundary.vector(new Smoothness(1.5, 2), 1));
  }
}
