package dev.tailbound.concentration;

import static dev.tailbound.concentration.Expect.close;
import static dev.tailbound.concentration.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.apache.commons.rng.sampling.distribution.StableSampler;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TailIndexTest {
  @Test
  void hillComparesTheLargestMagnitudesWithTheNext() {
    double[] sample = {2, 0, -32, 0.5, 8};
    double log2 = Math.log(2);
    assertArrayEquals(
        new double[] {1 / (2 * log2), 2 / (6 * log2), 3 / (12 * log2)},
        TailIndex.hill(sample, new int[] {1, 2, 3}),
        Expect.ROUNDING);
    assertArrayEquals(new double[] {2, 0, -32, 0.5, 8}, sample);
    close(1 / (600 * Math.log(10)), TailIndex.hill(new double[] {1e300, 1e-300}, 1));
    assertEquals(Double.POSITIVE_INFINITY, TailIndex.hill(new double[] {3, -3, 3}, 2));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.8, 1.5, 3})
  void hillRecoversAParetoIndex(double index) {
    double[] sample =
        RandomSource.SPLIT_MIX_64
            .create(1L)
            .doubles(5000)
            .map(u -> Math.pow(1 - u, -1 / index))
            .toArray();
    assertEquals(index, TailIndex.hill(sample, 2500), 5 * index / Math.sqrt(2500));
  }

  @Test
  void blockSumComparesSumsWithTheirTerms() {
    // The sums 9 and −8 have a geometric mean of √72, and their terms one of ⁴√(1·8·4·12).
    double growth = Math.log(72) / 2 - Math.log(384) / 4;
    close(Math.log(2) / growth, TailIndex.blockSum(new double[] {1, 8, 4, -12, 1000}, 2));
    close(1, TailIndex.blockSum(new double[] {0x1p1023, 0x1p1023}, 2));
    assertEquals(Double.POSITIVE_INFINITY, TailIndex.blockSum(new double[] {5, -4}, 2));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.2, 1.7, 2})
  void blockSumRecoversAStableIndex(double index) {
    double[] sample =
        StableSampler.of(RandomSource.SPLIT_MIX_64.create(1L), index, 0).samples(40_000).toArray();
    // Var log|X| = π²(1/2 + 1/a²)/6. The deviations of the two means add, at worst.
    double deviation = Math.PI * Math.sqrt((0.5 + 1 / (index * index)) / 6);
    double error = deviation * (1 / Math.sqrt(2000) + 1 / Math.sqrt(40_000)) / Math.log(20);
    assertEquals(1 / index, 1 / TailIndex.blockSum(sample, 20), 5 * error);
  }

  @Test
  void refusesWhatItCannotEstimate() {
    refused("below 2", () -> TailIndex.hill(new double[] {1, 0, 2}, 2));
    refused("but is 0", () -> TailIndex.hill(new double[] {1, 2}, 0));
    refused("NaN at index 1", () -> TailIndex.hill(new double[] {1, Double.NaN, 2}, 1));
    refused("block size", () -> TailIndex.blockSum(new double[] {1, 2}, 1));
    refused("sample size", () -> TailIndex.blockSum(new double[] {1, 2}, 3));
    refused("index 1 is zero", () -> TailIndex.blockSum(new double[] {1, 0}, 2));
    refused("block 0 is zero", () -> TailIndex.blockSum(new double[] {1, -1}, 2));
  }
}
