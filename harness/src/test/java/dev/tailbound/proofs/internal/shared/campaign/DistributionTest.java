package dev.tailbound.proofs.internal.shared.campaign;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.proofs.Reals;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DistributionTest {
  @Provide
  Arbitrary<List<Double>> samples() {
    return Reals.signed(-1000, 1000).list().ofMinSize(1).ofMaxSize(60);
  }

  private static Distribution of(List<Double> values) {
    Distribution distribution = new Distribution();
    values.forEach(distribution::add);
    return distribution;
  }

  @Property(tries = 200)
  void aQuantileIsNeverUnderstatedAndIsWithinTheResolution(
      @ForAll("samples") List<Double> values, @ForAll @IntRange(min = 1, max = 100) int percent) {
    double exact = values.stream().sorted().toList().get((percent * values.size() + 99) / 100 - 1);
    double quantile = of(values).quantile(percent / 100.0);
    assertTrue(quantile >= exact && quantile <= exact + Distribution.RESOLUTION * Math.abs(exact));
  }

  @Property(tries = 200)
  void mergingInEitherOrderEqualsAddingOneByOne(
      @ForAll("samples") List<Double> first, @ForAll("samples") List<Double> second) {
    Distribution whole = of(first);
    second.forEach(whole::add);
    Distribution merged = of(second);
    merged.merge(of(first));
    assertEquals(whole, merged);
    assertEquals(whole, JsonText.read(JsonText.write(whole::write), Distribution::read));
  }

  @Test
  void aDivergedRunCountsAsTheWorst() {
    Distribution outcomes = of(List.of(0.0, -0.0, 1.0, Double.NaN));
    assertEquals(0, outcomes.quantile(0.5));
    assertEquals(1, outcomes.quantile(0.75));
    assertEquals(Double.POSITIVE_INFINITY, outcomes.quantile(1));
    assertArrayEquals(new double[] {1, 0.5, 0.25}, outcomes.tail()[1]);
    assertEquals(outcomes, JsonText.read(JsonText.write(outcomes::write), Distribution::read));
    assertEquals(Double.NaN, new Distribution().quantile(0.5));
  }

  @Test
  void itsSizeDependsOnTheRangeAlone() {
    Distribution many = new Distribution();
    new Random(1).doubles(100_000, 1, 2).forEach(many::add);
    assertEquals(1024, many.tail()[0].length);
  }
}
