package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.function.DoublePredicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds every kernel against extended precision. */
class LpNormOracleTest {
  @ParameterizedTest
  @ValueSource(doubles = {1, 1.001, 1.5, 2, 2.7, 3, 5, 101})
  void agreesAtEveryLength(double q) {
    double[] sizes = {0, 0.3125f, 0.7f, 1.41f, 2.9f};
    Random random = new Random(1);
    for (int length : Spaces.lengths()) {
      double[] entries = new double[length];
      Arrays.setAll(entries, i -> sizes[random.nextInt(5)] * (random.nextBoolean() ? 1 : -1));
      ExactNorm exact = new ExactNorm(entries, dual(dual(q)));
      for (Space<?> space : Spaces.all()) {
        assertAgrees(space, entries, dual(q), exact);
      }
    }
  }

  /** The series behind a vector power are worst at the ends of their ranges, so cover a binade. */
  @ParameterizedTest
  @ValueSource(doubles = {1.1, 1.9, 2.7, 7.3, 31.5})
  void agreesAcrossSignificands(double q) {
    Random random = new Random(2);
    for (int round = 0; round < 4; round++) {
      double[] entries = random.doubles(16, 0.5, 2).map(x -> (float) x).toArray();
      entries[round] = (float) (Math.sqrt(2) + (round - 1.5) * 1e-6);
      ExactNorm exact = new ExactNorm(entries, dual(dual(q)));
      for (Space<?> space : Spaces.all()) {
        assertAgrees(space, entries, dual(q), exact);
      }
    }
  }

  @Property(tries = 500)
  @StatisticsReport(onFailureOnly = true)
  void agreesAtEveryMagnitude(
      @ForAll("vectors") Extremes.Recipe recipe, @ForAll("dualExponents") double q) {
    Space<float[]> floats = Space.floats();
    double[] narrow = floats.toDoubles(recipe.in(floats));
    ExactNorm exactNarrow = new ExactNorm(narrow, dual(dual(q)));
    Spaces.floats().forEach(space -> assertAgrees(space, narrow, dual(q), exactNarrow));
    double[] wide = recipe.in(Space.doubles());
    ExactNorm exactWide = new ExactNorm(wide, dual(dual(q)));
    Spaces.doubles().forEach(space -> assertAgrees(space, wide, dual(q), exactWide));

    requireReached("subnormal floats", narrow, x -> x > 0 && x < Float.MIN_NORMAL);
    requireReached("huge floats", narrow, x -> x > 1e38);
    requireReached("subnormal doubles", wide, x -> x > 0 && x < Double.MIN_NORMAL);
    requireReached("1e-200", wide, x -> x > Double.MIN_NORMAL && x < 1e-200);
    requireReached("1e200", wide, x -> x > 1e200);
    requireReached("-0.0", wide, x -> Double.compare(x, -0.0) == 0);
    requireReached("norms that overflow", new double[] {exactWide.norm()}, Double::isInfinite);
  }

  @Provide
  Arbitrary<Extremes.Recipe> vectors() {
    return Extremes.vectors();
  }

  @Provide
  Arbitrary<Double> dualExponents() {
    return Arbitraries.of(1.0, 1.001, 1.5, 1.99, 2.0, 2.7, 3.0, 9.0, 31.5, 33.0, 101.0, 1e4);
  }

  private static void requireReached(String what, double[] entries, DoublePredicate test) {
    Statistics.label(what)
        .collect(Arrays.stream(entries).anyMatch(test))
        .coverage(coverage -> coverage.check(true).count(count -> count >= 5));
  }

  private static double dual(double exponent) {
    return Double.isInfinite(exponent) ? 1 : exponent / (exponent - 1);
  }

  /**
   * In unit roundoffs: a power errs by at most 4q + 4, from the logarithm that q magnifies and the
   * exponential; a sum by one for each addition; the root divides both by q and adds 4 of its own.
   * A direction is a power over the sum's (1 − 1/q)th power, with 4 for the scaling.
   */
  private static <V> void assertAgrees(
      Space<V> space, double[] entries, double primalExponent, ExactNorm exact) {
    double q = dual(primalExponent);
    double u = space.unitRoundoff();
    double powerError = (4 * q + 4) * u;
    double sumError = powerError + entries.length * u;
    double normError = sumError / q + 4 * u;
    Norm<V> norm = Norm.lp(space, primalExponent);
    V g = space.of(entries);
    String where = norm + ", length " + entries.length;

    double measured = norm.dual(g);
    if (Double.isFinite(exact.norm())) {
      assertEquals(exact.norm(), measured, normError * exact.norm() + Double.MIN_VALUE, where);
    } else {
      assertTrue(measured >= Double.MAX_VALUE * (1 - normError), where);
    }

    V direction = space.zeros(entries.length);
    norm.direction(g, direction);
    for (int i = 0; i < entries.length; i++) {
      double expected = exact.direction(i);
      // A power may flush to zero once it is below a 256th of the roundoff of a unit vector.
      double allowed = (powerError + sumError + normError + 4 * u) * Math.abs(expected) + u / 256;
      assertEquals(expected, space.get(direction, i), allowed, where);
    }
  }
}
